// Each instance is one vertex of the model, drawn as three arrows of three triangles each.
#include "vertex_input.glsl"

flat VARYING vec3 arrow_color;

//@ vertex
uniform vec3 camera_world;
uniform float length_at_unit_distance;

// Along the arrow from 0 to 1, and across it in lengths.
const vec2 outline[9] = vec2[](vec2(0.0, -0.03), vec2(0.75, -0.03), vec2(0.75, 0.03),
                               vec2(0.0, -0.03), vec2(0.75, 0.03), vec2(0.0, 0.03),
                               vec2(0.7, -0.12), vec2(1.0, 0.0), vec2(0.7, 0.12));
const vec3 colors[3] = vec3[](vec3(1.0, 0.3, 0.3), vec3(0.35, 0.9, 0.35), vec3(0.35, 0.55, 1.0));

void main() {
    Vertex v = read_vertex();
    int axis = gl_VertexID / 9;
    vec2 corner = outline[gl_VertexID % 9];
    vec3 along = mat3(v.tangent_world, v.bitangent_world, v.normal_world)[axis];
    vec3 view = camera_world - v.position_world;
    vec3 across = normalize(cross(along, normalize(view)) + 1e-6);
    float size = length_at_unit_distance * length(view);
    // Moving towards the camera keeps T and B, which lie in the surface, from sinking into it.
    vec3 position = v.position_world + size * (corner.x * along + corner.y * across + 0.5 * normalize(view));
    arrow_color = colors[axis];
    gl_Position = clip_from_world * vec4(position, 1.0);
}

//@ fragment
out vec4 pixel_color;

void main() {
    pixel_color = vec4(arrow_color, 1.0);
}
