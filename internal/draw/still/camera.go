package still

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// fitMoments is how many moments are sampled, to find where an effect goes.
	fitMoments = 48
	// maxFitSeconds and maxWarmUpSeconds bound how much of an effect is played to fit a camera.
	maxFitSeconds    = 120
	maxWarmUpSeconds = 20
	// filled is the share of the picture that a fitted effect may take.
	filled = 0.94
	// slope is the tangent of half of render.DefaultFieldOfView.
	slope = math.Sqrt2 - 1
)

// Camera gives the file's camera, or else one that holds the whole effect at every moment, in a
// picture aspect times as wide as it is high. A 2D effect is seen flat; a 3D one from a little above
// and aside, as the editor first shows it.
func Camera(program *playback.Program, seed int64, aspect float64) render.Camera {
	camera, _ := CameraForRecording(program, seed, &inputreplay.Recording{}, aspect)
	return camera
}

// CameraForRecording is Camera for an effect that replays recorded input, and is mirrored if that starts flipped.
// If the effect is too heavy to
// play through, the camera holds only its start, and whole is false.
func CameraForRecording(program *playback.Program, seed int64, recording *inputreplay.Recording, aspect float64) (camera render.Camera, whole bool) {
	return fitted(program, seed, recording, aspect, limits.LookWork)
}

func fitted(program *playback.Program, seed int64, recording *inputreplay.Recording, aspect, work float64) (camera render.Camera, whole bool) {
	flipped := recording.FlippedAt(playback.FromStart)
	if camera, ok := playback.Camera(program.Effect()); ok {
		if flipped {
			camera.Position.X, camera.Target.X = -camera.Position.X, -camera.Target.X
		}
		return camera, true
	}
	f := newCameraFit(program.Effect().Dimensions == 2, float32(aspect))
	if flipped {
		f.mirror()
	}
	instance := program.Play()
	seconds := fitSeconds(program)
	instance.SetSeed(seed)
	instance.SetCheckpointBudget(0)
	if !recording.Empty() {
		instance.Follow(recording)
		seconds = max(seconds, min(recording.Span(program), maxFitSeconds))
	}
	instance.Meter().Allow(work)
	for moment := 0; moment <= fitMoments && !instance.Meter().Spent(); moment++ {
		time := seconds * float64(moment) / fitMoments
		// A step at a time, because Seek does nothing if the whole way would cost more than is allowed.
		for step := instance.Step(); step <= program.StepAt(time) && !instance.Meter().Spent(); step++ {
			instance.Seek(float64(step) * program.StepLength())
		}
		frame := instance.Frame(render.Camera{Position: f.back, Height: 1})
		eachBoundingSphere(frame, f.include)
		instance.Meter().Charge(FrameWork(frame))
	}
	return f.camera(), !instance.Meter().Spent()
}

// fitSeconds gives the effect's span, and for a loop the time it takes to fill as well.
func fitSeconds(program *playback.Program) float64 {
	fx := program.Effect()
	warmUp := 0.0
	for i := range fx.Emitters {
		if e := program.Role(i); e.IsEmitter() && e.Enabled && fx.Loop {
			// A link's lap may be longer than the effect's.
			warmUp = max(warmUp, e.Lifetime.Max/e.Pace+max(e.Timing.Duration/e.Pace-fx.Duration, 0))
		}
	}
	return min(program.Span()+min(warmUp, maxWarmUpSeconds), maxFitSeconds)
}

// eachBoundingSphere visits spheres that hold all that shows in a frame, with its glow.
func eachBoundingSphere(frame *render.Frame, visit func(centre engine.Vec3, radius float32)) {
	for i := range frame.Batches {
		batch := &frame.Batches[i]
		if OnlyDistorts(&batch.Material) {
			continue
		}
		var glow float32
		if MayGlow(batch, frame.Bloom) {
			glow = frame.Bloom.Radius
		}
		shape := extent.OfBatch(batch)
		corner := shape.Reach()
		for _, p := range batch.Instances {
			if p.Color.A == 0 {
				continue
			}
			reach := engine.Vec3{X: corner.X * p.Size[0], Y: corner.Y * p.Size[1], Z: corner.Z * p.Size[0]}
			radius := reach.Length()
			if batch.Mesh == nil && !batch.Oriented && p.Rotation == 0 {
				radius = max(exact.Abs(reach.X), exact.Abs(reach.Y))
			}
			if batch.Ring {
				// The corners of its box are far outside it.
				radius = min(radius, float32(float32(shape.Radius)*max(exact.Abs(p.Size[0]), exact.Abs(p.Size[1]))))
			}
			visit(vector(p.Position), radius+glow)
		}
		for _, v := range batch.Strip2D {
			visit(engine.Vec3{X: v.Position[0], Y: v.Position[1]}, glow)
		}
		for _, v := range batch.Strip3D {
			visit(vector(v.Position), glow)
		}
	}
}

func vector(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

// A cameraFit pushes the four sides of a camera's view outwards until they hold what it is shown.
type cameraFit struct {
	flat bool
	// axes are right and up, and spreads how much the view widens along each for a unit of depth.
	axes    [2]engine.Vec3
	spreads [2]float32
	back    engine.Vec3
	// low and high are where the sides cross each axis.
	low, high         [2]float32
	nearest, farthest float32
	holds             bool
}

func newCameraFit(flat bool, aspect float32) *cameraFit {
	f := &cameraFit{flat: flat, axes: [2]engine.Vec3{{X: 1}, {Y: 1}}, back: engine.Vec3{Z: 1}}
	f.spreads = [2]float32{slope * filled * aspect, slope * filled}
	if !flat {
		f.back = engine.Vec3{X: 0.42, Y: 0.257, Z: 0.87}.Unit()
		f.axes[0] = engine.Vec3{Y: 1}.Cross(f.back).Unit()
		f.axes[1] = f.back.Cross(f.axes[0])
	}
	return f
}

// mirror has the camera look from the other side of the YZ plane.
func (f *cameraFit) mirror() {
	for _, axis := range [...]*engine.Vec3{&f.axes[0], &f.axes[1], &f.back} {
		axis.X = -axis.X
	}
}

func (f *cameraFit) include(centre engine.Vec3, radius float32) {
	if !exact.Finite(centre.Length() + radius) {
		return
	}
	var depth float32
	if !f.flat {
		depth = centre.Dot(f.back)
	}
	for i, axis := range f.axes {
		at := centre.Dot(axis)
		margin := radius + float32(depth*f.spreads[i])
		if !f.holds {
			f.low[i] = at - margin
			f.high[i] = at + margin
			f.nearest = depth
			f.farthest = depth
		}
		f.low[i], f.high[i] = min(f.low[i], at-margin), max(f.high[i], at+margin)
	}
	f.nearest = max(f.nearest, depth+radius)
	f.farthest = min(f.farthest, depth-radius)
	f.holds = true
}

func (f *cameraFit) camera() render.Camera {
	// Opposite sides meet at the least distance that holds everything between them.
	var middle engine.Vec3
	distance := float32(-math.MaxFloat32)
	for i, axis := range f.axes {
		middle = middle.Add(axis.Scale((f.low[i] + f.high[i]) / 2))
		distance = max(distance, (f.high[i]-f.low[i])/2/f.spreads[i])
	}
	depth := float32((f.nearest + f.farthest) / 2)
	if f.flat {
		depth = 0
	} else {
		// Nothing may be so near the eye that it is cut.
		distance = max(distance, f.nearest+float32((f.nearest-depth)/10))
	}
	if !(distance > depth) {
		distance = depth + 1
	}
	camera := render.Camera{Position: middle.Add(f.back.Scale(distance)), Target: middle.Add(f.back.Scale(depth))}
	if f.flat {
		camera.Height = 2 * slope * distance
	}
	return camera
}
