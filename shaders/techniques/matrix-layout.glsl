//@ technique "Matrix layout" "One axis of the frame through the TBN matrix: a pure colour only if its rows are T, B, N"
//@ raw_output

uniform int tbn = 0;  //@ choice(transposed, column-major) "column-major leaves out the transpose: the usual mistake"
uniform int axis = 0; //@ choice(tangent, bitangent, normal) "The axis to test; right is pure red, green or blue"

//@ caption tbn=transposed "transpose(mat3(t, b, n)) * axis" "Right. In Cg this is mul(float3x3(t,b,n), axis)."
//@ caption tbn=column-major "mat3(t, b, n) * axis" "Wrong. In Cg this is mul(axis, float3x3(t,b,n))."

VARYING vec3 product;

//@ vertex
void vertex(Vertex v) {
    vec3 t = v.tangent_object.xyz;
    vec3 n = v.normal_object;
    vec3 b = cross(n, t) * v.tangent_object.w;
    vec3 tested = axis == AXIS_TANGENT ? t : axis == AXIS_BITANGENT ? b : n;
    product = tbn == TBN_TRANSPOSED ? transpose(mat3(t, b, n)) * tested : mat3(t, b, n) * tested;
}

//@ fragment
vec3 shade(Surface s) {
    PROBE(product);
    return product;
}
