struct PointLight {
    vec3 position_world;
    vec3 color;
    float range;
};
uniform PointLight point_lights[4];

// Diffuse light from the four point lights, with Unity's falloff.
vec3 point_light_sum(vec3 position_world, vec3 normal_world) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; ++i) {
        vec3 offset = point_lights[i].position_world - position_world;
        float squared = max(dot(offset, offset), 1e-30);
        float falloff = 1.0 + 25.0 * squared / (point_lights[i].range * point_lights[i].range);
        sum += point_lights[i].color * max(dot(normal_world, offset) * inversesqrt(squared), 0.0) / falloff;
    }
    return sum;
}
