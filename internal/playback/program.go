package playback

import (
	"reflect"
	"sync"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// A Program is an effect made ready to play. It is immutable.
type Program struct {
	effect   *effect.Effect
	emitters []compiledEmitter
	graph    *effect.Graph
	// drawOrder lists the emitters from back to front.
	drawOrder []int
	// upkeep is the work of a step with no particles.
	upkeep float64
	// longestAdvance is the most time that one Advance plays. What it drops is no part of a movement.
	longestAdvance float64
	birthInputs    birthInputs
	// placesColliders is set if a parameter moves or sizes one.
	placesColliders bool
	wantsCollision  bool
	hasGroups       bool
	holds           bool
	// groupBound lists the parameters that place or tint any group.
	groupBound []string
	// summary is worked out when it is first called.
	summary func() *summary
}

// A compiledEmitter is what all instances of an emitter share.
type compiledEmitter struct {
	effect.Role
	seed uint64
	// group is nil unless the row is one. groupBound lists the parameters that it and those round the row use.
	group      *groupSettings
	groupBound []string
	// fixed holds the options that no instance changes.
	fixed engine.Options
	// shared is all its options, if they are the same in every instance or, with sharedAtDefaults, in every one
	// that leaves its parameters alone.
	shared           *engine.Compiled
	sharedAtDefaults bool
	// ownLists is set if each instance has its own forces and colliders beside those options.
	ownLists bool
	appearance
	// surface is nil unless its shape is a mesh.
	surface *surface
	parents []Link
	// inPlaying is set if its particles belong to a carrier's playings. quiet is its link to that carrier, if only
	// siblings give it births.
	inPlaying bool
	quiet     *Link
	// cpuOnly gives what keeps it off a GPU, and works that out when it is first called.
	cpuOnly func() string
	// bornAtStart is set if it can have births at time 0.
	bornAtStart bool
	// inWorld is set if its options have a point in the world.
	inWorld bool
	// bound lists the parameters that its settings use.
	bound []string
	// placing has the indices of those that place its colliders.
	placing []int
	load    effect.Workload
}

// Compile readies a valid effect, which must not change afterwards. The problems are files that
// could not be had; a placeholder is drawn for each.
func Compile(fx *effect.Effect, files *assets.Set) (*Program, effect.Problems) {
	p := &Program{effect: fx, graph: fx.Graph(), emitters: make([]compiledEmitter, len(fx.Emitters))}
	load := loader{files: files.For(fx)}
	for i, role := range fx.Roles(p.graph) {
		e := role.Emitter
		load.emitter = decl.Path("emitters").Index(i)
		compiled := &p.emitters[i]
		compiled.Role = role
		compiled.seed = uint64(fx.SeedOf(i))
		compiled.fixed = fixedOptions(fx, e)
		compiled.inWorld = placesInWorld(e)
		keepTo(&compiled.fixed, &role.Schedule)
		compiled.appearance = compileAppearance(fx, e, &compiled.fixed, &load)
		if shape := &compiled.fixed.Shape; shape.Kind == engine.ShapeMask {
			picture, _ := load.texture(e.Shape.Texture, "shape.texture")
			shape.Mask = mask(picture, e.Shape.Threshold)
		}
		if e.Shape.Type == effect.ShapeMesh {
			compiled.surface = load.surface(&e.Shape)
			compiled.fixed.Shape.Surface = compiled.surface.places
		}
		compiled.cpuOnly = sync.OnceValue(func() string { return cpuOnly(fx, p.graph, i) })
		if len(fx.Parameters) > 0 {
			p.emitters[i].bound = boundIn(reflect.ValueOf(*e), nil)
			compiled.placing = placingParameters(fx, e)
			p.placesColliders = p.placesColliders || len(compiled.placing) > 0
		}
	}
	p.longestAdvance = float64(float64(fx.StepsPerTick()+1) * fx.StepLength())
	p.wantsCollision = wantsCollision(fx)
	p.compileGroups()
	p.arrangeSolids()
	p.linkEmitters()
	p.findBornAtStart()
	p.summarizeOnDemand()
	p.birthInputs = p.findBirthInputs()
	p.upkeep = effect.EmitterWork
	for i, workload := range fx.Workloads() {
		p.emitters[i].load = workload
		p.upkeep += workload.Upkeep
	}
	for i := range p.emitters {
		p.shareOptions(&p.emitters[i])
	}
	return p, load.problems
}

// mask keeps the opaque pixels or, if they all are, the bright ones.
func mask(picture *render.Texture, threshold float64) *engine.Mask {
	pixels := picture.Image()
	width, height := picture.Size()
	opaque := picture.Opaque()
	return engine.NewMask(width, height, func(x, y int) bool {
		pixel := pixels.RGBAAt(x, y)
		if opaque {
			pixel.A = max(pixel.R, pixel.G, pixel.B)
		}
		return float64(pixel.A) >= threshold*255
	})
}

// boundIn appends the parameters that are named anywhere in a value.
func boundIn(v reflect.Value, names []string) []string {
	switch v.Kind() {
	case reflect.Pointer:
		return boundIn(v.Elem(), names)
	case reflect.Slice:
		for i := range v.Len() {
			names = boundIn(v.Index(i), names)
		}
	case reflect.Struct:
		if param := v.FieldByName("Param"); param.IsValid() && param.String() != "" {
			return append(names, param.String())
		}
		for i := range v.NumField() {
			names = boundIn(v.Field(i), names)
		}
	}
	return names
}

// Regions cuts a texture into frames. It gives none for the whole texture.
func Regions(frames effect.Frames, texture *render.Texture) []render.Region {
	var regions []render.Region
	add := func(x, y, width, height, fullWidth, fullHeight int) {
		w, h := float32(fullWidth), float32(fullHeight)
		regions = append(regions, render.Region{
			Left: float32(x) / w, Top: float32(y) / h, Right: float32(x+width) / w, Bottom: float32(y+height) / h,
		})
	}
	for cell := range frames.Columns * frames.Rows {
		add(cell%frames.Columns, cell/frames.Columns, 1, 1, frames.Columns, frames.Rows)
	}
	width, height := texture.Size()
	for _, r := range frames.Regions {
		add(r.X, r.Y, r.Width, r.Height, width, height)
	}
	return regions
}

// Effect gives what was compiled.
func (p *Program) Effect() *effect.Effect { return p.effect }

// StepLength gives the effect's fixed step, or 1/60 if it has none.
func (p *Program) StepLength() float64 { return p.effect.StepLength() }

// Camera gives the effect's own camera, if it has one.
func Camera(fx *effect.Effect) (camera render.Camera, ok bool) {
	if fx.Camera == nil {
		return camera, false
	}
	return render.Camera{
		Position: middle(fx.Camera.Position), Target: middle(fx.Camera.Target),
		FieldOfView: float32(fx.Camera.FieldOfView * degree), Height: float32(fx.Camera.Height),
	}, true
}

// Kernel says which code runs the hot stages on this machine.
func Kernel() string { return kernel.Name() }
