//@ technique "Fresnel" "A reflection that grows towards the silhouette, by Schlick's approximation"

uniform float fresnel_scale = 0.5; //@ range(0, 1) "How much is reflected when seen head on"
#include "lib/environment_ray.glsl"

//@ caption "scale + (1 - scale) * pow(1 - dot(view, normal), 5)"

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
    // pow is undefined for a negative base, and this one can round below zero.
    float grazing = pow(max(1.0 - dot(view_world, normal), 0.0), 5.0);
    float fresnel = fresnel_scale + (1.0 - fresnel_scale) * grazing;
    PROBE(view_world);
    PROBE(ray_world);
    PROBE(fresnel);
    return over_diffuse(normal, environment(ray_world), clamp(fresnel, 0.0, 1.0));
}
