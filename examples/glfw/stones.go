//go:build cgo

package main

import (
	"errors"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// Instance 0 is the floor, and the rest are a ring of pillars. Each is a cube as one strip.
const stoneVertices = `#version 330 core
uniform mat4 view, projection;
out vec3 world;
void main() {
	vec3 corner = vec3(ivec3(0x287a, 0x02af, 0x31e3) >> gl_VertexID & 1) - vec3(0.5, 0, 0.5);
	float angle = float(gl_InstanceID) * radians(360.0 / 7.0);
	world = corner * vec3(0.36, 1.7, 0.36) + vec3(2.2 * sin(angle), -0.3, 2.2 * cos(angle));
	if (gl_InstanceID == 0) world = corner * vec3(60, -1, 60) - vec3(0, 0.3, 0);
	gl_Position = projection * view * vec4(world, 1);
}`

const stonePixels = `#version 330 core
in vec3 world;
out vec4 color;
void main() {
	vec3 normal = normalize(cross(dFdx(world), dFdy(world))), toFire = vec3(0, 0.8, 0) - world;
	float firelight = max(dot(normal, normalize(toFire)), 0.0) / (1.0 + 0.3 * dot(toFire, toFire));
	float moonlight = 1.6 + dot(normal, vec3(0.6, 0.3, 0.5));
	color = vec4(firelight * vec3(0.9, 0.4, 0.15) + moonlight * vec3(0.04, 0.05, 0.075), 1);
}`

// stones are the game's own geometry, which knows nothing of particles.
type stones struct {
	program, vertexArray uint32
	view, projection     int32
}

func newStones() (*stones, error) {
	s := &stones{program: gl.CreateProgram()}
	for kind, source := range map[uint32]string{gl.VERTEX_SHADER: stoneVertices, gl.FRAGMENT_SHADER: stonePixels} {
		shader := gl.CreateShader(kind)
		text, free := gl.Strs(source + "\x00")
		gl.ShaderSource(shader, 1, text, nil)
		free()
		gl.CompileShader(shader)
		gl.AttachShader(s.program, shader)
	}
	gl.LinkProgram(s.program)
	var linked int32
	gl.GetProgramiv(s.program, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		return nil, errors.New("the stones' shaders do not compile")
	}
	s.view = gl.GetUniformLocation(s.program, gl.Str("view\x00"))
	s.projection = gl.GetUniformLocation(s.program, gl.Str("projection\x00"))
	gl.GenVertexArrays(1, &s.vertexArray)
	return s, nil
}

func (s *stones) draw(view, projection [16]float32) {
	gl.UseProgram(s.program)
	gl.UniformMatrix4fv(s.view, 1, false, &view[0])
	gl.UniformMatrix4fv(s.projection, 1, false, &projection[0])
	gl.BindVertexArray(s.vertexArray)
	gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 14, 8)
}
