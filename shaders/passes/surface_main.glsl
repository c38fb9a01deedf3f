// What comes after every technique: the `main`s that call its vertex() and shade().

#include "lib/color.glsl"

VARYING vec3 surface_position, surface_tangent, surface_bitangent, surface_normal;
VARYING vec2 surface_uv, surface_uv1;
VARYING vec4 surface_color;
flat VARYING mat3 surface_world_from_object;

//@ vertex
void main() {
    Vertex v = read_vertex();
    surface_position = v.position_world;
    surface_tangent = v.tangent_world;
    surface_bitangent = v.bitangent_world;
    surface_normal = v.normal_world;
    surface_uv = v.uv;
    surface_uv1 = in_uv1;
    surface_color = in_color;
    surface_world_from_object = v.world_from_object;
    gl_Position = clip_from_world * vec4(v.position_world, 1.0);
    vertex(v);
}

//@ fragment
out vec4 pixel_color;

// The marks that every technique has. One that reads a normal map marks the last two again.
void mark_surface(Surface s) {
    PROBE_AS(position_world, s.position_world);
    PROBE_AS(uv, s.uv);
    PROBE_AS(tangent_world, s.tangent_world);
    PROBE_AS(bitangent_world, s.bitangent_world);
    PROBE_AS(normal_world, s.normal_world);
    PROBE_AS(handedness, sign(determinant(world_from_tangent(s))) * (gl_FrontFacing ? 1.0 : -1.0));
    PROBE_AS(tbn_glsl, world_from_tangent(s));
    PROBE_AS(tbn_cg, transpose(world_from_tangent(s)));
    PROBE_AS(mapped_normal_tangent, vec3(0.0, 0.0, 1.0));
    PROBE_AS(mapped_normal_world, normalize(s.normal_world));
}

#include "marks_output.glsl"

void main() {
    Surface s = Surface(surface_position, surface_tangent, surface_bitangent, surface_normal, surface_uv, surface_uv1,
                        HAS_VERTEX_COLORS ? surface_color : vec4(1.0), surface_world_from_object);
    clear_marks();
    mark_surface(s);
    vec3 color = RAW_OUTPUT ? clamp(shade(s), 0.0, 1.0) : display_color(shade(s));
    PROBE(color);

    float alpha = ALPHA_MASK || ALPHA_BLEND ? clamp(material_alpha(s.uv, s.uv1, s.vertex_color.a), 0.0, 1.0) : 1.0;
    if (ALPHA_MASK && alpha < material.alpha_cutoff || ALPHA_BLEND && alpha == 0.0) discard;
    pixel_color = vec4(output_marks(s, color), 1.0) * (ALPHA_BLEND ? alpha : 1.0);
}
