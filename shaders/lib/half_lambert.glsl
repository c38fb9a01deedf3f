uniform float gloss = 32.0;            //@ range(1, 256) log "Tightness of the highlight"
uniform vec3 diffuse_color = vec3(1);  //@ color "Tint of the diffuse light"
uniform vec3 specular_color = vec3(1); //@ color "Colour of the highlight"

//@ fragment
// Half-Lambert with a Blinn-Phong highlight. It works in any space, if all three vectors are in the same one.
vec3 half_lambert_blinn(vec3 albedo, vec3 normal, vec3 light, vec3 view) {
    float n_dot_l = dot(normal, light);
    float n_dot_h = dot(normal, normalize(light + view));
    vec3 diffuse = sun.color * albedo * diffuse_color * (0.5 * n_dot_l + 0.5);
    vec3 specular = sun.color * specular_color * pow(clamp(n_dot_h, 0.0, 1.0), gloss);
    PROBE(n_dot_l);
    PROBE(n_dot_h);
    PROBE(ambient);
    PROBE(diffuse);
    PROBE(specular);
    return ambient + diffuse + specular;
}
