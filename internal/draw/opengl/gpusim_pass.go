//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"fmt"
	"math"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed shaders/gpusim/particle.glsl
	gpuParticleSource string
	//go:embed shaders/gpusim/step.vert
	stepSource string
	//go:embed shaders/gpusim/instances.vert
	instancesSource string
)

// A passVariant is a shader that steps particles or, with buildsInstances, makes instances of them.
type passVariant struct {
	flat, buildsInstances, smooth, blends bool
	oriented, toCamera, streaks           bool
}

// A pass is a variant's program and its uniforms. OpenGL ignores those that the variant lacks.
type pass struct {
	program                                            program
	shift, spread, pushSpread                          int32
	now, gravity, dt, airDrag, forceCount, forces      int32
	moment, facing, keys, tumbling, stretch, lastFrame int32
	// ends is kept here so that handing it to C allocates nothing.
	ends [2][2]engine.Vec3
}

func (v passVariant) compile() (*pass, error) {
	text := fmt.Sprintf("#version 330 core\n#define CELLS %d\n#define MAX_FORCES %d\n", curveCells, gpudata.MaxForces) + glsl.Defines([]glsl.Feature{
		{Name: "FLAT", Used: v.flat}, {Name: "SMOOTH", Used: v.smooth}, {Name: "BLENDS", Used: v.blends},
		{Name: "ORIENTED", Used: v.oriented}, {Name: "TO_CAMERA", Used: v.toCamera}, {Name: "STREAKS", Used: v.streaks},
	}) + gpuParticleSource
	body := stepSource
	outputs := []string{"nextPosition", "nextVelocity", "nextPrevious", "nextAcceleration", "nextLife", "nextSize", "nextAppearance", "nextOpacity"}
	if v.buildsInstances {
		body = instancesSource
		outputs = []string{"drawnPosition", "drawnSize", "drawnRotation", "drawnRest"}
	}
	p, err := linkProgram(text+body, "#version 330 core\nvoid main() {}", outputs...)
	if err != nil {
		return nil, err
	}
	gl.UseProgram(uint32(p))
	gl.Uniform1i(p.uniform("tables"), glsl.Regions)
	return &pass{
		program: p, now: p.uniform("now"), gravity: p.uniform("gravity"), dt: p.uniform("dt"), airDrag: p.uniform("airDrag"),
		shift: p.uniform("shift"), spread: p.uniform("spread"), pushSpread: p.uniform("pushSpread"),
		forceCount: p.uniform("forceCount"), forces: p.uniform("forces"), moment: p.uniform("moment"), facing: p.uniform("facing"),
		keys: p.uniform("keys"), tumbling: p.uniform("tumbling"), stretch: p.uniform("stretch"), lastFrame: p.uniform("lastFrame"),
	}, nil
}

const vec4Bytes = 16

func (p *pass) setStep(step *gpudata.Step, forces []gpudata.Force) {
	gl.Uniform2f(p.now, step.Now[0], step.Now[1])
	gl.Uniform3f(p.gravity, step.Gravity[0], step.Gravity[1], step.Gravity[2])
	gl.Uniform3fv(p.shift, 1, &step.Shift[0])
	gl.Uniform3fv(p.spread, 1, &step.Stretch[0])
	gl.Uniform3fv(p.pushSpread, 1, &step.PushStretch[0])
	gl.Uniform1f(p.dt, step.DT)
	gl.Uniform1f(p.airDrag, step.AirDrag)
	gl.Uniform1i(p.forceCount, int32(len(forces)))
	if len(forces) > 0 {
		gl.Uniform4fv(p.forces, int32(len(forces))*int32(unsafe.Sizeof(forces[0])/vec4Bytes), &forces[0].Anchor.Origin[0])
	}
}

func (p *pass) setAppearance(e *render.GPUEmitter, regions int) {
	moment, facing := &e.Moment, &e.Facing
	gl.Uniform2f(p.now, moment.Now[0], moment.Now[1])
	gl.Uniform4fv(p.moment, int32(unsafe.Sizeof(*moment)/vec4Bytes), &moment.World.Origin[0])
	gl.Uniform4fv(p.facing, int32(unsafe.Offsetof(facing.Keys)/vec4Bytes), &facing.View[0][0])
	gl.Uniform1uiv(p.keys, int32(len(facing.Keys)), &facing.Keys[0])
	p.ends = [2][2]engine.Vec3{e.Style.Tilt, e.Style.SpinAxis}
	gl.Uniform3fv(p.tumbling, 4, &p.ends[0][0].X)
	gl.Uniform1f(p.stretch, e.Style.Stretch)
	gl.Uniform1ui(p.lastFrame, uint32(min(regions-1, math.MaxUint16)))
}
