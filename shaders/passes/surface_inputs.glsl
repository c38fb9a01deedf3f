// What comes before every technique: the values that it may read.

#include "vertex_input.glsl"
#include "material.glsl"
#include "marks.glsl"

struct Sun {
    vec3 direction_world;  // Unit, and towards the sun.
    vec3 color;
};
uniform Sun sun;
uniform vec3 ambient;
uniform vec3 camera_world;

// One pixel of the model. T, B and N are interpolated and not normalised, as MikkTSpace requires.
struct Surface {
    vec3 position_world;
    vec3 tangent_world;
    vec3 bitangent_world;
    vec3 normal_world;
    vec2 uv;
    vec2 uv1;
    vec4 vertex_color;
    mat3 world_from_object;
};

// Its columns are T, B and N. In Cg, float3x3(T, B, N) is the transpose of this.
mat3 world_from_tangent(Surface s) {
    return mat3(s.tangent_world, s.bitangent_world, s.normal_world);
}
