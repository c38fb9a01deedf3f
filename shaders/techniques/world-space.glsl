//@ technique "World space" "The map's normal goes into world space at each pixel, where the light already is"
#include "lib/normal_map.glsl"
#include "lib/half_lambert.glsl"
#include "lib/albedo.glsl"
#include "lib/probe_vectors.glsl"

uniform bool directions_in_vertex = false; //@ "Forms the light and view vectors per vertex; only the cost changes"

//@ caption "normalize(mat3(T, B, N) * m)" "In Cg this is mul(m, float3x3(T,B,N))."

VARYING vec3 vertex_light_world;
VARYING vec3 vertex_view_world;

//@ vertex
void vertex(Vertex v) {
    vertex_light_world = sun.direction_world;
    vertex_view_world = camera_world - v.position_world;
}

//@ fragment
vec3 shade(Surface s) {
    mat3 axes = mat3(s.tangent_world, s.bitangent_world, s.normal_world);
    vec3 normal = normalize(axes * sample_normal_map(s));
    vec3 light = normalize(directions_in_vertex ? vertex_light_world : sun.direction_world);
    vec3 view = normalize(directions_in_vertex ? vertex_view_world : camera_world - s.position_world);
    probe_vectors(transpose(axes) * light, transpose(axes) * view, light, view);
    return half_lambert_blinn(sample_albedo(s), normal, light, view);
}
