//! Holds machine code in memory that can be run and not written, and calls it.

use std::rc::Rc;

use boyi_core::Cpu;
use memmap2::{Mmap, MmapMut};

use super::compiler::{Cursor, Listing, compile};
use crate::atom::Atom;
use crate::integer::instruction::Register;

/// On x86-64 Linux this is the System V convention, which the code follows.
type Entry = unsafe extern "C" fn(&mut [i64; 256], &mut Cursor, *const u8) -> usize;

pub struct Executable {
    code: Mmap,
    starts: Vec<usize>,
    /// The code reads them. While they are shared, they can neither move nor change.
    _tables: Rc<Vec<Vec<i64>>>,
}

impl Executable {
    /// `None` on other machines, under `BOYI_CPU=scalar`, and where the system forbids such memory.
    pub fn new(program: &Listing, constants: &[Register]) -> Option<Self> {
        let is_supported =
            cfg!(all(target_arch = "x86_64", target_pointer_width = "64", target_os = "linux"));
        if !is_supported || !Cpu::from_environment().is_ok_and(Cpu::has_avx2) {
            return None;
        }
        let (bytes, starts) = compile(program, constants);
        let mut memory = MmapMut::map_anon(bytes.len()).ok()?;
        memory.copy_from_slice(&bytes);
        Some(Self { code: memory.make_exec().ok()?, starts, _tables: Rc::clone(program.tables) })
    }

    /// Runs from instruction `next` on, and returns the one that is left to the interpreter.
    #[inline]
    pub fn run(
        &self,
        next: usize,
        registers: &mut [i64; 256],
        out: &mut Vec<Atom>,
        steps_left: &mut i64,
    ) -> usize {
        let (start, free) =
            (&self.code[self.starts[next]..], out.spare_capacity_mut().as_mut_ptr_range());
        let mut cursor =
            Cursor { out: free.start.cast(), end: free.end.cast(), steps_left: *steps_left };
        // SAFETY: `new` has seen that this machine runs the code, which `compile` has written as a
        // function of this type, with `start` at one of its instructions. It reads tables only
        // after a check of the index, and writes only the 256 registers, the cursor, and atoms
        // between `out` and `end`.
        let stopped = unsafe {
            let entry = std::mem::transmute::<*const u8, Entry>(self.code.as_ptr());
            entry(registers, &mut cursor, start.as_ptr())
        };
        let written = (cursor.out.addr() - free.start.addr()) / size_of::<Atom>();
        // SAFETY: the code has filled that many places of the spare capacity, from its start.
        unsafe { out.set_len(out.len() + written) };
        *steps_left = cursor.steps_left;
        stopped
    }
}
