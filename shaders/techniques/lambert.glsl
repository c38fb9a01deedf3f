//@ technique "Lambert" "Diffuse light from a shadowed sun, four point lights and the sky; no normal map"
#include "lib/shadow.glsl"
#include "lib/albedo.glsl"
#include "lib/environment.glsl"
#include "lib/point_lights.glsl"

uniform int secondary_lights = 0; //@ choice(per-pixel, per-vertex) "Where the point lights and the sky are evaluated"

//@ caption "albedo * (sun * shadow + points + sky)"

VARYING vec3 vertex_points;
VARYING vec3 vertex_sky;

//@ vertex
void vertex(Vertex v) {
    vertex_points = point_light_sum(v.position_world, v.normal_world);
    vertex_sky = sky_light(v.normal_world);
}

//@ fragment
vec3 shade(Surface s) {
    vec3 normal = normalize(s.normal_world);
    float n_dot_l = dot(normal, sun.direction_world);
    vec3 sunlight = sun.color * max(n_dot_l, 0.0) * sun_visibility(s);

    bool per_vertex = secondary_lights == SECONDARY_LIGHTS_PER_VERTEX;
    vec3 points = per_vertex ? vertex_points : point_light_sum(s.position_world, normal);
    vec3 sky = per_vertex ? vertex_sky : sky_light(normal);

    PROBE_AS(light_world, sun.direction_world);
    PROBE(n_dot_l);
    PROBE(sunlight);
    PROBE(points);
    PROBE(sky);
    return sample_albedo(s) * (sunlight + points + sky);
}
