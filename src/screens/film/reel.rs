//! Canvases as the frames of a GIF file. Each holds only what has changed since the one before.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::workbench::{Canvas, Rgb};

/// The index of the pixels that stay as they were.
const UNCHANGED: u8 = 0;
const IN_MEMORY: &str = "writing to memory does not fail";

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    last: Vec<[u8; 4]>,
}

impl Reel {
    /// For canvases of this size, whose rows the file doubles.
    pub fn new((width, height): (i32, i32)) -> Reel {
        let mut encoder =
            Encoder::new(Vec::new(), width as u16, 2 * height as u16, &[]).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Reel { encoder, width: width as usize, last: vec![[0; 4]; (width * height) as usize] }
    }

    pub fn add(&mut self, canvas: &Canvas, hundredths: u16) {
        let (pixels, width) = (canvas.rgba().as_chunks::<4>().0, self.width);
        let rows = || pixels.chunks(width).zip(self.last.chunks(width));
        let top = rows().position(|(new, old)| new != old).unwrap_or(0);
        let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0);
        let (mut palette, mut indices, mut buffer) = (vec![0; 3], [UNCHANGED; 1 << 12], Vec::new());
        for (new, old) in rows().take(bottom + 1).skip(top) {
            let start = buffer.len();
            buffer.resize(start + width, UNCHANGED);
            let changed = if new == old { 0..0 } else { 0..width };
            for x in changed.filter(|&x| new[x] != old[x]) {
                let color = Rgb::of_rgba(&new[x]);
                let index = &mut indices[usize::from(color.0)];
                if *index == UNCHANGED {
                    *index = u8::try_from(palette.len() / 3)
                        .expect("a table and a face have few colours");
                    palette.extend(&color.rgba()[..3]);
                }
                buffer[start + x] = *index;
            }
            buffer.extend_from_within(start..);
        }
        let frame = Frame {
            delay: hundredths,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: 2 * top as u16,
            width: width as u16,
            height: (buffer.len() / width) as u16,
            palette: Some(palette),
            buffer: buffer.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
        self.last.copy_from_slice(pixels);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}
