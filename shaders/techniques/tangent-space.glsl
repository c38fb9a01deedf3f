//@ technique "Tangent space" "The light and the view go into tangent space at each vertex; the map is used as it is"
#include "lib/normal_map.glsl"
#include "lib/half_lambert.glsl"
#include "lib/albedo.glsl"
#include "lib/probe_vectors.glsl"

uniform int frame = 0; //@ choice(world, object) "The space that T, B and N are taken in; object is as published"
uniform int tbn = 0;   //@ choice(transposed, column-major) "column-major leaves out the transpose: the usual mistake"

//@ caption tbn=transposed "transpose(mat3(T, B, N)) * light" "In Cg this is mul(float3x3(T,B,N), light)."
//@ caption tbn=column-major "mat3(T, B, N) * light" "Wrong. In Cg this is mul(light, float3x3(T,B,N))."

VARYING vec3 light_tangent;
VARYING vec3 view_tangent;

//@ vertex
void vertex(Vertex v) {
    mat3 axes = mat3(v.tangent_world, v.bitangent_world, v.normal_world);
    vec3 light = sun.direction_world;
    vec3 view = camera_world - v.position_world;

    if (frame == FRAME_OBJECT) {
        vec3 bitangent_object = cross(v.normal_object, v.tangent_object.xyz) * v.tangent_object.w;
        axes = mat3(v.tangent_object.xyz, bitangent_object, v.normal_object);
        light = inverse(v.world_from_object) * light;
        view = inverse(v.world_from_object) * view;
    }

    // mat3 takes columns, so `axes` leads out of tangent space, and its transpose leads in.
    mat3 rotation = tbn == TBN_TRANSPOSED ? transpose(axes) : axes;
    light_tangent = rotation * light;
    view_tangent = rotation * view;
}

//@ fragment
vec3 shade(Surface s) {
    vec3 normal = sample_normal_map(s);
    vec3 light = normalize(light_tangent);
    vec3 view = normalize(view_tangent);
    probe_vectors(light, view, world_from_tangent(s) * light, world_from_tangent(s) * view);
    return half_lambert_blinn(sample_albedo(s), normal, light, view);
}
