#include "vertex_input.glsl"
#include "material.glsl"

VARYING vec2 uv, uv1;
VARYING float vertex_alpha;

//@ vertex
void main() {
    uv = in_uv;
    uv1 = in_uv1;
    vertex_alpha = HAS_VERTEX_COLORS ? in_color.a : 1.0;
    gl_Position = clip_from_world * vec4(read_vertex().position_world, 1.0);
}

//@ fragment
void main() {
    if (!ALPHA_MASK && !ALPHA_BLEND) return;
    // A blended surface casts a 2 x 2 dither, which the shadow's filter turns into a partial shadow.
    ivec2 odd = ivec2(gl_FragCoord.xy) & 1;
    float threshold = ALPHA_MASK ? material.alpha_cutoff : (2 * (odd.x ^ odd.y) + odd.y + 0.5) / 4.0;
    if (material_alpha(uv, uv1, vertex_alpha) < threshold) discard;
}
