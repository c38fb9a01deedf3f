// One vertex of one instance, as every pass that draws the model reads it.

uniform mat4 clip_from_world;

struct Vertex {
    vec3 position_object;
    vec3 normal_object;
    vec4 tangent_object;  // w is the handedness.
    vec2 uv;
    mat3 world_from_object;  // For directions: it has no translation.
    vec3 position_world;
    vec3 tangent_world;
    vec3 bitangent_world;
    vec3 normal_world;
};

//@ vertex
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_tangent;
layout(location = 3) in vec2 in_uv;
layout(location = 4) in vec2 in_uv1;
layout(location = 5) in vec4 in_color;
layout(location = 6) in mat3x4 in_transform_rows;

// -1 while the backs of double-sided faces are drawn. Their whole frame is negated, so a bump is a dent from behind.
uniform float face_side = 1.0;

Vertex read_vertex() {
    Vertex v;
    v.position_object = in_position;
    v.normal_object = in_normal * face_side;
    v.tangent_object = vec4(in_tangent.xyz, IGNORE_HANDEDNESS ? 1.0 : in_tangent.w) * face_side;
    v.uv = in_uv;

    mat3 m = transpose(mat3(in_transform_rows));
    // The cofactors are the inverse transpose times the determinant, and exist even where the inverse does not.
    mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
    float mirror = dot(m[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;

    v.world_from_object = m;
    v.position_world = vec4(in_position, 1.0) * in_transform_rows;
    v.normal_world = normalize(NORMALS_BY_MODEL_MATRIX ? m * v.normal_object : cofactors * v.normal_object * mirror);
    v.tangent_world = normalize(m * v.tangent_object.xyz);
    v.bitangent_world = cross(v.normal_world, v.tangent_world) * v.tangent_object.w * mirror;
    return v;
}
