//@ technique "Refraction" "The sky, looked up along the view ray bent once by Snell's law"

uniform float refract_ratio = 0.5;    //@ range(0.1, 1) "The outer index of refraction over the inner; 1 bends nothing"
uniform float refract_amount = 1.0;   //@ range(0, 1) "How much of the colour is the refraction"
uniform vec3 refract_color = vec3(1); //@ color "Tint of the refraction"
#include "lib/environment_ray.glsl"

//@ caption "environment(refract(-view, normal, ratio))"

VARYING vec3 vertex_ray_world;

//@ vertex
void vertex(Vertex v) {
    // Unlike reflect, refract needs a unit ray.
    vertex_ray_world = refract(normalize(v.position_world - camera_world), v.normal_world, refract_ratio);
}

//@ fragment
vec3 shade(Surface s) {
    vec3 normal = shading_normal(s);
    vec3 view_world = normalize(camera_world - s.position_world);
    vec3 ray_world = ray == RAY_PER_VERTEX ? vertex_ray_world : refract(-view_world, normal, refract_ratio);
    PROBE(view_world);
    PROBE(ray_world);
    return over_diffuse(normal, environment(ray_world) * refract_color, refract_amount);
}
