// One triangle that covers the viewport, at the far plane.

VARYING vec2 viewport_uv;

//@ vertex
void main() {
    viewport_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(viewport_uv * 2.0 - 1.0, 0.0, 1.0);
}

//@ fragment
out vec4 pixel_color;
