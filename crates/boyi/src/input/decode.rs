//! Turns a stream of bytes into text, piece by piece, without being told its encoding.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE};

const CHUNK: usize = 1 << 16;

pub(super) struct Decoding<'a> {
    source: Box<dyn Read + 'a>,
    buffer: Vec<u8>,
    /// The bytes at the front of the buffer that wait for the encoding to show.
    held: usize,
    /// `None` while all has been ASCII, which UTF-8 and GBK share.
    decoder: Option<Decoder>,
    started: bool,
    ended: bool,
}

impl<'a> Decoding<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Self {
        Self {
            source,
            buffer: vec![0; CHUNK],
            held: 0,
            decoder: None,
            started: false,
            ended: false,
        }
    }

    /// Appends some more text. Returns false at the end. Damaged bytes become U+FFFD.
    pub fn read(&mut self, text: &mut String) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let count = match self.source.read(&mut self.buffer[self.held..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
            other => other?,
        };
        self.ended = count == 0;
        let end = std::mem::take(&mut self.held) + count;
        let mut bytes = &self.buffer[..end];
        if !self.started {
            // Three bytes show a mark, but a typed line may have only two.
            if end < 3 && !self.ended && !matches!(bytes, [1..=127, 1..=127]) {
                self.held = end;
                return Ok(true);
            }
            self.started = true;
            self.decoder = by_opening(bytes).map(Encoding::new_decoder_with_bom_removal);
        }
        if self.decoder.is_none() {
            let (ascii, rest) = bytes.split_at(Encoding::ascii_valid_up_to(bytes));
            text.push_str(std::str::from_utf8(ascii).expect("ASCII is UTF-8"));
            let encoding = match std::str::from_utf8(rest)
                .map_err(|error| (error.valid_up_to(), error.error_len()))
            {
                _ if rest.is_empty() => return Ok(true),
                Err((0, None)) if !self.ended => {
                    self.held = rest.len();
                    self.buffer.copy_within(end - self.held..end, 0);
                    return Ok(true);
                }
                Ok(_) | Err((1.., None)) => UTF_8,
                Err(_) => GB18030,
            };
            self.decoder = Some(encoding.new_decoder_without_bom_handling());
            bytes = rest;
        }
        let decoder = self.decoder.as_mut().expect("it has been chosen");
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small"));
        let _ = decoder.decode_to_string(bytes, text, self.ended);
        Ok(true)
    }
}

/// The encoding that a mark shows, or the zero bytes of ASCII in UTF-16.
fn by_opening(bytes: &[u8]) -> Option<&'static Encoding> {
    let by_zeros =
        || bytes.iter().take(64).position(|&byte| byte == 0).map(|at| [UTF_16BE, UTF_16LE][at % 2]);
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(by_zeros)
}
