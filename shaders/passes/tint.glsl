// The model in one colour: its wireframe, a highlighted place, or its layout in a texture.
#include "vertex_input.glsl"

//@ vertex
uniform mat3x2 clip_from_uv;
uniform int uv_set = -1;

void main() {
    if (uv_set >= 0) {
        gl_Position = vec4(clip_from_uv * vec3(uv_set == 0 ? in_uv : in_uv1, 1.0), 0.0, 1.0);
        return;
    }
    gl_Position = clip_from_world * vec4(read_vertex().position_world, 1.0);
    gl_Position.z *= 1.002;  // A little nearer than the surface that it lies on.
}

//@ fragment
uniform vec4 tint;
out vec4 pixel_color;

void main() {
    pixel_color = vec4(tint.rgb, 1.0) * tint.a;
}
