//@ technique "Reflection" "The sky, looked up along the view ray mirrored about the normal"

uniform float reflect_amount = 1.0;   //@ range(0, 1) "How much of the colour is the reflection"
uniform vec3 reflect_color = vec3(1); //@ color "Tint of the reflection"
#include "lib/environment_ray.glsl"

//@ caption "environment(reflect(-view, normal))"

VARYING vec3 vertex_ray_world;

//@ vertex
void vertex(Vertex v) {
    vertex_ray_world = reflect(v.position_world - camera_world, v.normal_world);
}

//@ fragment
vec3 shade(Surface s) {
    vec3 normal = shading_normal(s);
    vec3 view_world = normalize(camera_world - s.position_world);
    vec3 ray_world = ray == RAY_PER_VERTEX ? vertex_ray_world : reflect(-view_world, normal);
    PROBE(view_world);
    PROBE(ray_world);
    return over_diffuse(normal, environment(ray_world) * reflect_color, reflect_amount);
}
