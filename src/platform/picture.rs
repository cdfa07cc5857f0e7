//! Stretches the canvas over the window with sharp, even pixels.

use std::mem;

use macroquad::prelude::{
    DrawTextureParams, Material, MaterialParams, ShaderSource, Texture2D, UniformDesc, UniformType,
    Vec2, WHITE, draw_texture_ex, gl_use_material, load_material, screen_height, screen_width,
    vec2,
};

use super::fit::{Viewport, canvas_for};
use crate::workbench::Canvas;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Projection;
varying highp vec2 uv;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    uv = texcoord;
}";

/// Enlarges by a whole factor and fits the remainder smoothly, in one pass: only a screen pixel
/// that straddles two of the canvas's is a blend, in proportion to how it covers them.
///
/// Scanlines are one smooth wave for each row. A hard line would be thicker in some rows than in
/// others wherever a row is no whole number of the screen's.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform vec2 size;
uniform vec2 factor;
uniform float scanlines;
varying highp vec2 uv;
void main() {
    vec2 place = uv * size;
    vec2 seam = floor(place + 0.5);
    vec2 sharpened = seam + clamp((place - seam) * factor, -0.5, 0.5);
    float wave = sin(6.2831853 * fract(place.y));
    vec3 color = texture2D(Texture, sharpened / size).rgb;
    gl_FragColor = vec4(color * (1.0 + scanlines * (wave - 1.0)), 1.0);
}";

/// Half of the light that a scanline takes where it is darkest.
const SCANLINE_DEPTH: f32 = 0.17;

pub struct Picture {
    viewport: Viewport,
    canvas: Canvas,
    /// The texture is behind the canvas.
    is_painted: bool,
    texture: Texture2D,
    sharpener: Material,
}

impl Picture {
    pub fn new(viewport: Viewport) -> Picture {
        let shaders = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let uniforms = vec![
            UniformDesc::new("size", UniformType::Float2),
            UniformDesc::new("factor", UniformType::Float2),
            UniformDesc::new("scanlines", UniformType::Float1),
        ];
        let parameters = MaterialParams { uniforms, ..MaterialParams::default() };
        let sharpener = load_material(shaders, parameters).expect("the shaders are plain GLSL 100");
        let canvas = canvas_for(viewport);
        Picture { viewport, texture: texture_of(&canvas), canvas, is_painted: false, sharpener }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Whatever is painted, it is uploaded anew: in wasm that costs less than comparing it.
    pub fn canvas_mut(&mut self) -> &mut Canvas {
        self.is_painted = true;
        &mut self.canvas
    }

    /// Follows the viewport, and tells whether that left a blank canvas.
    pub fn fit(&mut self, viewport: Viewport) -> bool {
        let has_changed = mem::replace(&mut self.viewport, viewport) != viewport;
        if has_changed {
            self.canvas = canvas_for(viewport);
            self.texture = texture_of(&self.canvas);
        }
        has_changed
    }

    pub fn show(&mut self, has_scanlines: bool) {
        let size = self.texture.size();
        if mem::take(&mut self.is_painted) {
            self.texture.update_from_bytes(size.x as u32, size.y as u32, self.canvas.rgba());
        }
        self.sharpener.set_uniform("size", size);
        let factor = (Vec2::from(self.viewport.size) / size).max(Vec2::ONE);
        self.sharpener.set_uniform("factor", factor);
        let depth = if has_scanlines { scanline_depth(factor.y) } else { 0.0 };
        self.sharpener.set_uniform("scanlines", depth);
        gl_use_material(&self.sharpener);
        let dest_size = Some(vec2(screen_width(), screen_height()));
        let whole_window = DrawTextureParams { dest_size, ..DrawTextureParams::default() };
        draw_texture_ex(&self.texture, 0.0, 0.0, WHITE, whole_window);
    }
}

/// For rows that are `factor` of the screen's high. Lines too fine for the screen would show as
/// bands, so they fade.
fn scanline_depth(factor: f32) -> f32 {
    SCANLINE_DEPTH * if factor == 2.0 { 1.0 } else { (factor - 2.0).clamp(0.0, 1.0) }
}

fn texture_of(canvas: &Canvas) -> Texture2D {
    Texture2D::from_rgba8(canvas.width() as u16, canvas.height() as u16, canvas.rgba())
}
