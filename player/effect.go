package player

import (
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// An Effect is a loaded effect. Any goroutine may play it. It never changes, unless a [Watcher] loaded it.
type Effect struct {
	program atomic.Pointer[playback.Program]
	// reloads is nil unless a Watcher reloads it.
	reloads *reloads
}

func effectOf(program *playback.Program) *Effect {
	e := new(Effect)
	e.program.Store(program)
	return e
}

// Load reads an effect file or a bundle, with its textures. If the content is at fault, the error
// is a [*LoadError] with all that is wrong.
//
// The name is a path within files, as [fs.ValidPath] describes, though it may start with "./".
func Load(files fs.FS, name string) (*Effect, error) {
	within := strings.TrimPrefix(name, "./")
	if !fs.ValidPath(within) {
		return nil, fmt.Errorf(`cannot open %q: %w: the name must be an fs.FS path, such as "effects/fire.fxpack", `+
			`with no ".." and no leading "/"; for a file elsewhere, give os.DirFS its folder`, name, fs.ErrInvalid)
	}
	loaded, err := source.Load(files, within)
	if err != nil {
		return nil, asLoadError(err)
	}
	program, problems := playback.Compile(loaded.File.Effect, loaded.Assets)
	if len(problems) > 0 {
		return nil, asLoadError(loaded.File.Locate(problems))
	}
	return effectOf(program), nil
}

// Name gives what the effect is called.
func (e *Effect) Name() string { return e.program.Load().Effect().Name }

// Emitters lists the names by which this package knows the emitters, in the order drawn. A
// [render.Batch] has its emitter's place in this list. A group or link is listed before its members, whose
// names start with its own, as "impact/sparks" does.
func (e *Effect) Emitters() []string {
	emitters := e.program.Load().Effect().Emitters
	names := make([]string, len(emitters))
	for i := range emitters {
		names[i] = emitters[i].Name
	}
	return names
}

// PixelsPerUnit gives the size of one world unit in a 2D game, as the artist set it.
func (e *Effect) PixelsPerUnit() float64 { return e.program.Load().Effect().PixelsPerUnit }

// Dimensions is 2 for an effect that stays in the XY plane, and otherwise 3.
func (e *Effect) Dimensions() int { return e.program.Load().Effect().Dimensions }

// Duration gives the seconds for which the effect emits, or the length of its loop. Particles may live longer.
func (e *Effect) Duration() float64 { return e.program.Load().Effect().Duration }

// Loops reports whether the effect starts again after its duration.
func (e *Effect) Loops() bool { return e.program.Load().Effect().Loop }

// Holds reports whether the effect, or a part of it, waits for [Instance.Release].
func (e *Effect) Holds() bool { return e.program.Load().Holds() }

// Camera gives the camera that the artist saved, if there is one.
func (e *Effect) Camera() (render.Camera, bool) { return playback.Camera(e.program.Load().Effect()) }

// Assets lists the textures and meshes that its frames can name, so that a renderer can upload them early or free
// them with the effect. Built-in ones are shared between effects.
func (e *Effect) Assets() ([]*render.Texture, []*render.Mesh) { return e.program.Load().Assets() }

// Triggers lists the names that [Instance.Trigger] knows.
func (e *Effect) Triggers() []string { return e.program.Load().Effect().Triggers() }

// EventNames lists the names that the artist gave to what [Instance.Events] yields.
func (e *Effect) EventNames() []string { return e.program.Load().Effect().EventNames() }

// Play starts an instance at time 0, with the file's seed unless it is given another.
func (e *Effect) Play(options ...Option) *Instance {
	in := &Instance{effect: e, playing: e.start(e.program.Load())}
	in.apply(options)
	return in
}

// start plays one version of the effect, as a game does.
func (e *Effect) start(program *playback.Program) *playback.Instance {
	playing := program.Play()
	playing.KeepFewCheckpoints()
	playing.Journal().Start(e.watched())
	return playing
}
