//! Stretches the canvas over the window with sharp, even pixels.

use macroquad::miniquad::window::{dpi_scale, new_rendering_backend, screen_size};
use macroquad::miniquad::{
    Bindings, BufferLayout, BufferSource, BufferType, BufferUsage, PassAction, Pipeline,
    PipelineParams, RenderingBackend, ShaderMeta, ShaderSource, TextureId, UniformBlockLayout,
    UniformDesc, UniformType, UniformsSource, VertexAttribute, VertexFormat,
};

use super::fit::{Viewport, canvas_for};
use crate::workbench::Canvas;

/// One triangle that covers the window, whose own corners are (0, 0) and (1, 1).
const CORNERS: [[f32; 2]; 3] = [[0.0, 0.0], [2.0, 0.0], [0.0, 2.0]];
const INDICES: [u16; 3] = [0, 1, 2];

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
varying highp vec2 uv;
void main() {
    gl_Position = vec4(2.0 * corner.x - 1.0, 1.0 - 2.0 * corner.y, 0.0, 1.0);
    uv = corner;
}";

/// Enlarges by a whole factor and fits the remainder smoothly, in one pass: only a screen pixel
/// that straddles two of the canvas's is a blend, in proportion to how it covers them.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D picture;
uniform vec2 size;
uniform vec2 factor;
varying highp vec2 uv;
void main() {
    vec2 place = uv * size;
    vec2 seam = floor(place + 0.5);
    vec2 sharpened = seam + clamp((place - seam) * factor, -0.5, 0.5);
    gl_FragColor = texture2D(picture, sharpened / size);
}";

/// The fragment shader's uniforms.
#[repr(C)]
struct Scaling {
    size: [f32; 2],
    factor: [f32; 2],
}

pub struct Picture {
    /// In the screen's own pixels, whatever its pixel ratio.
    window_size: (f32, f32),
    canvas: Canvas,
    gpu: Box<dyn RenderingBackend>,
    texture: TextureId,
    bindings: Bindings,
    pipeline: Pipeline,
}

impl Picture {
    pub fn new() -> Picture {
        let window_size = screen_size();
        let canvas = canvas_for(viewport());
        let mut gpu = new_rendering_backend();
        let (width, height) = (canvas.width() as u16, canvas.height() as u16);
        let texture = gpu.new_texture_from_rgba8(width, height, canvas.rgba());
        let mut buffer = |kind, source| gpu.new_buffer(kind, BufferUsage::Immutable, source);
        let bindings = Bindings {
            vertex_buffers: vec![buffer(BufferType::VertexBuffer, BufferSource::slice(&CORNERS))],
            index_buffer: buffer(BufferType::IndexBuffer, BufferSource::slice(&INDICES)),
            images: vec![texture],
        };
        let pipeline = new_pipeline(gpu.as_mut());
        Picture { window_size, canvas, gpu, texture, bindings, pipeline }
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// Follows the window's size, and tells whether that left a blank canvas.
    pub fn fit_window(&mut self) -> bool {
        let was_resized = self.window_size != screen_size();
        if was_resized {
            self.window_size = screen_size();
            self.canvas = canvas_for(viewport());
            let (width, height) = (self.canvas.width() as u32, self.canvas.height() as u32);
            self.gpu.texture_resize(self.texture, width, height, Some(self.canvas.rgba()));
        }
        was_resized
    }

    /// Lends out the canvas, and uploads it afterwards: in wasm that costs less than comparing it.
    pub fn paint<T>(&mut self, painter: impl FnOnce(&mut Canvas) -> T) -> T {
        let outcome = painter(&mut self.canvas);
        self.gpu.texture_update(self.texture, self.canvas.rgba());
        outcome
    }

    pub fn show(&mut self) {
        let size = [self.canvas.width() as f32, self.canvas.height() as f32];
        let factor = [self.window_size.0 / size[0], self.window_size.1 / size[1]];
        let scaling = Scaling { size, factor: factor.map(|factor| factor.max(1.0)) };
        self.gpu.begin_default_pass(PassAction::Nothing);
        self.gpu.apply_pipeline(&self.pipeline);
        self.gpu.apply_bindings(&self.bindings);
        self.gpu.apply_uniforms(UniformsSource::table(&scaling));
        self.gpu.draw(0, INDICES.len() as i32, 1);
        self.gpu.end_render_pass();
        self.gpu.commit_frame();
    }
}

fn viewport() -> Viewport {
    Viewport { size: screen_size(), pixel_ratio: dpi_scale(), is_touched: false }
}

fn new_pipeline(gpu: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let uniforms = ["size", "factor"].map(|name| UniformDesc::new(name, UniformType::Float2));
    let meta = ShaderMeta {
        images: vec!["picture".to_owned()],
        uniforms: UniformBlockLayout { uniforms: uniforms.into() },
    };
    let shader = gpu.new_shader(source, meta).expect("the shaders are plain GLSL 100");
    let corner = VertexAttribute::new("corner", VertexFormat::Float2);
    gpu.new_pipeline(&[BufferLayout::default()], &[corner], shader, PipelineParams::default())
}
