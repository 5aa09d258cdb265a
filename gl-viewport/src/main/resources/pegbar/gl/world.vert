// The target's first row is the top one, and OpenGL's depth runs from -1.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normalIn;
layout(location = 2) in vec2 uvIn;

uniform mat4 toClip;
uniform mat4 normals;
uniform vec2 nudge;

out vec3 normal;
out vec2 uv;

void main() {
    vec4 clip = toClip * vec4(position, 1.0);
    gl_Position = vec4(vec2(clip.x, -clip.y) + nudge * clip.w, 2.0 * clip.z - clip.w, clip.w);
    normal = mat3(normals) * normalIn;
    uv = uvIn;
}
