//! Stretches the canvas over the window with sharp, even pixels.

use macroquad::color::WHITE;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::vec2;
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{ShaderSource, UniformDesc, UniformType};
use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use macroquad::window::{screen_height, screen_width};

use crate::workbench::Canvas;

/// A thinner strip of a window would ask for a canvas larger than a texture can be.
const MOST_EXTREME_SHAPE: f32 = 5.0;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
}";

/// Enlarges by a whole factor and fits the remainder smoothly, in one pass: only a screen pixel
/// that straddles two of the canvas's is a blend, in proportion to how it covers them.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform vec2 Size;
uniform vec2 Factor;
varying highp vec2 uv;
void main() {
    vec2 place = uv * Size;
    vec2 seam = floor(place + 0.5);
    vec2 sharpened = seam + clamp((place - seam) * Factor, -0.5, 0.5);
    gl_FragColor = texture2D(Texture, sharpened / Size);
}";

pub struct Picture {
    /// In the screen's own pixels, whatever its pixel ratio.
    window_size: (f32, f32),
    canvas: Canvas,
    texture: Texture2D,
    uploaded: Vec<u8>,
    material: Material,
}

impl Picture {
    pub fn new() -> Picture {
        let window_size = screen_size();
        let canvas = canvas_for(window_size);
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let uniforms = ["Size", "Factor"].map(|name| UniformDesc::new(name, UniformType::Float2));
        let params = MaterialParams { uniforms: uniforms.into(), ..MaterialParams::default() };
        Picture {
            window_size,
            texture: texture_of(&canvas),
            uploaded: canvas.rgba().to_vec(),
            canvas,
            material: load_material(shaders, params).expect("the shaders are plain GLSL 100"),
        }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Follows the window's size, and tells whether that left a blank canvas.
    pub fn fit_window(&mut self) -> bool {
        let was_resized = self.window_size != screen_size();
        if was_resized {
            self.window_size = screen_size();
            self.canvas = canvas_for(self.window_size);
            self.texture = texture_of(&self.canvas);
            self.canvas.rgba().clone_into(&mut self.uploaded);
        }
        was_resized
    }

    /// Lends out the canvas, and uploads it afterwards if it has changed.
    pub fn paint<T>(&mut self, painter: impl FnOnce(&mut Canvas) -> T) -> T {
        let outcome = painter(&mut self.canvas);
        let canvas = &self.canvas;
        if canvas.rgba() != self.uploaded {
            canvas.rgba().clone_into(&mut self.uploaded);
            let (width, height) = (canvas.width() as u32, canvas.height() as u32);
            self.texture.update_from_bytes(width, height, canvas.rgba());
        }
        outcome
    }

    pub fn show(&self) {
        let size = self.texture.size();
        let factor = vec2(self.window_size.0, self.window_size.1) / size;
        self.material.set_uniform("Size", size);
        self.material.set_uniform("Factor", factor.max(vec2(1.0, 1.0)));
        gl_use_material(&self.material);
        let dest_size = Some(vec2(screen_width(), screen_height()));
        let params = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
        draw_texture_ex(&self.texture, 0.0, 0.0, WHITE, params);
    }
}

/// A minimised window may have no size at all.
fn canvas_for((width, height): (f32, f32)) -> Canvas {
    let height = height.max(1.0);
    let width = width.clamp(height / MOST_EXTREME_SHAPE, height * MOST_EXTREME_SHAPE);
    Canvas::for_window(width, height)
}

fn texture_of(canvas: &Canvas) -> Texture2D {
    Texture2D::from_rgba8(canvas.width() as u16, canvas.height() as u16, canvas.rgba())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_of_any_size_gets_a_canvas_that_fits_a_texture() {
        for size in [(0.0, 0.0), (1.0, 4000.0), (8000.0, 1.0), (1280.0, 0.0)] {
            let canvas = canvas_for(size);
            assert!((1..=4096).contains(&canvas.width()), "{size:?}");
            assert!((1..=4096).contains(&canvas.height()), "{size:?}");
        }
    }
}
