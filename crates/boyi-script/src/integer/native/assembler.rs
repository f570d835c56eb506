//! The few instructions of x86-64 that are needed, all on 64 bits.

/// A register of the processor, by its number in an instruction.
#[derive(Clone, Copy, PartialEq)]
pub struct Gpr(pub u8);

pub const RAX: Gpr = Gpr(0);
pub const RCX: Gpr = Gpr(1);
pub const RDX: Gpr = Gpr(2);
pub const RSI: Gpr = Gpr(6);
pub const RDI: Gpr = Gpr(7);

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Register(Gpr),
    /// At an offset from an address. The base may not be `rsp` or `r12`, which are encoded otherwise.
    Memory(Gpr, i32),
}

/// An instruction on a register and a place, by its opcode. Only `STORE` writes to the place.
#[derive(Clone, Copy)]
pub struct Binary(&'static [u8]);

pub const LOAD: Binary = Binary(&[0x8b]);
pub const STORE: Binary = Binary(&[0x89]);
pub const ADD: Binary = Binary(&[0x03]);
pub const SUB: Binary = Binary(&[0x2b]);
pub const AND: Binary = Binary(&[0x23]);
pub const OR: Binary = Binary(&[0x0b]);
pub const XOR: Binary = Binary(&[0x33]);
pub const CMP: Binary = Binary(&[0x3b]);
pub const IMUL: Binary = Binary(&[0x0f, 0xaf]);
pub const LOAD_IF_LESS: Binary = Binary(&[0x0f, 0x4c]);
pub const LOAD_IF_GREATER: Binary = Binary(&[0x0f, 0x4f]);

/// An instruction on one register: its opcode, and the extension of that.
#[derive(Clone, Copy)]
pub struct Unary(u8, u8);

/// These two shift by `cl`.
pub const SHL: Unary = Unary(0xd3, 4);
pub const SAR: Unary = Unary(0xd3, 7);
pub const IDIV: Unary = Unary(0xf7, 7);
pub const JUMP_TO: Unary = Unary(0xff, 4);

/// An instruction on a register and a constant, by the extension of its opcode.
#[derive(Clone, Copy)]
pub enum Immediate {
    Add = 0,
    Sub = 5,
    Cmp = 7,
}

#[derive(Clone, Copy)]
pub enum Condition {
    Overflow = 0x0,
    /// For unsigned numbers.
    AboveOrEqual = 0x3,
    Equal = 0x4,
    Unequal = 0x5,
    NotNegative = 0x9,
    Less = 0xc,
    AtLeast = 0xd,
    AtMost = 0xe,
    Greater = 0xf,
}

#[derive(Clone, Copy)]
pub struct Label(pub usize);

#[derive(Default)]
pub struct Assembler {
    code: Vec<u8>,
    labels: Vec<usize>,
    /// Where each jump ends, and where it leads.
    jumps: Vec<(usize, Label)>,
}

impl Assembler {
    pub fn binary(&mut self, Binary(opcode): Binary, register: Gpr, place: Place) {
        self.encode(opcode, register.0, place);
    }

    fn encode(&mut self, opcode: &[u8], register: u8, place: Place) {
        let (Place::Register(Gpr(other)) | Place::Memory(Gpr(other), _)) = place;
        self.code.push(0x48 | register >> 3 << 2 | other >> 3);
        self.code.extend(opcode);
        let operands = (register & 7) << 3 | other & 7;
        match place {
            Place::Register(_) => self.code.push(0xc0 | operands),
            Place::Memory(_, offset) if let Ok(short) = i8::try_from(offset) => {
                self.code.extend([0x40 | operands, short as u8]);
            }
            Place::Memory(_, offset) => {
                self.code.push(0x80 | operands);
                self.code.extend(offset.to_le_bytes());
            }
        }
    }

    pub fn unary(&mut self, Unary(opcode, extension): Unary, register: Gpr) {
        self.encode(&[opcode], extension, Place::Register(register));
    }

    pub fn immediate(&mut self, operation: Immediate, register: Gpr, constant: i32) {
        self.encode(&[0x81], operation as u8, Place::Register(register));
        self.code.extend(constant.to_le_bytes());
    }

    /// `register = place * factor`.
    pub fn scale(&mut self, register: Gpr, place: Place, factor: i8) {
        self.encode(&[0x6b], register.0, place);
        self.code.push(factor as u8);
    }

    /// An arithmetic shift to the right, by less than 64.
    pub fn shift_down(&mut self, register: Gpr, bits: u8) {
        self.encode(&[0xc1], 7, Place::Register(register));
        self.code.push(bits);
    }

    pub fn set(&mut self, Gpr(register): Gpr, constant: i64) {
        self.code.extend([0x48 | register >> 3, 0xb8 | register & 7]);
        self.code.extend(constant.to_le_bytes());
    }

    /// Fills `rdx` with the sign of `rax`.
    pub fn extend_sign(&mut self) {
        self.code.extend([0x48, 0x99]);
    }

    /// `rax = rcx[rax]`, in a table of words.
    pub fn load_entry(&mut self) {
        self.code.extend([0x48, 0x8b, 0x04, 0xc1]);
    }

    pub fn push(&mut self, Gpr(register): Gpr) {
        self.code.extend([0x40 | register >> 3, 0x50 | register & 7]);
    }

    pub fn pop(&mut self, Gpr(register): Gpr) {
        self.code.extend([0x40 | register >> 3, 0x58 | register & 7]);
    }

    pub fn ret(&mut self) {
        self.code.push(0xc3);
    }

    pub fn label(&mut self) -> Label {
        self.labels.push(0);
        Label(self.labels.len() - 1)
    }

    pub fn place(&mut self, label: Label) {
        self.labels[label.0] = self.code.len();
    }

    /// Always, if there is no condition.
    pub fn jump(&mut self, condition: Option<Condition>, to: Label) {
        match condition {
            Some(condition) => self.code.extend([0x0f, 0x80 | condition as u8]),
            None => self.code.push(0xe9),
        }
        self.code.extend([0; 4]);
        self.jumps.push((self.code.len(), to));
    }

    /// The code, and where each label lies in it.
    pub fn finish(mut self) -> (Vec<u8>, Vec<usize>) {
        for (end, to) in self.jumps {
            let distance = self.labels[to.0] as i32 - end as i32;
            self.code[end - 4..end].copy_from_slice(&distance.to_le_bytes());
        }
        (self.code, self.labels)
    }
}
