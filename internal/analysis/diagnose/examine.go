package diagnose

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/plural"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A capacity is far above its peak at spareFactor times it, and leastSpare more.
const spareFactor, leastSpare = 10, 1000

// Timeless is the Time of a finding that belongs to no moment.
const Timeless = -1

// A Finding is something unlikely to be meant, with the setting to look at and the moment that shows it.
type Finding struct {
	Setting decl.Path
	Time    float64
	Message string
	// Parameters are the values that it takes to show it, if it comes only at the ends of their ranges.
	Parameters []inputreplay.Event
}

// A Diagnosis is what an effect's settings and a trial run of it show.
type Diagnosis struct {
	Findings []Finding
	// Unusable are the textures and meshes that could not be had. They are errors, not warnings.
	Unusable []Finding
	// Costs are by emitter, and Particles is for them all at once.
	Costs     []Cost
	Particles Peak
	// Tried is how many seconds were played. Whole is false if the effect was too heavy or too long to play through.
	Tried float64
	Whole bool
	// worst is the most that any trial cost, those at the parameters' ends included.
	worst Usage
}

// Examine diagnoses a valid effect as it plays with the inputs of a recording, and then with each number
// parameter at the ends of its range. Its work is bounded, and it fails only if ctx ends.
func Examine(ctx context.Context, fx *effect.Effect, files *assets.Set, recording *inputreplay.Recording) (Diagnosis, error) {
	files = files.For(fx)
	program, problems := playback.Compile(fx, files)
	d, err := plan{program: program, files: files, given: recording, work: quickWork}.diagnose(ctx)
	for _, problem := range problems {
		d.Unusable = append(d.Unusable, Finding{Setting: decl.Path(problem.Key), Time: Timeless, Message: problem.Message})
	}
	return d, err
}

// A plan is what all the trials of one effect share.
type plan struct {
	program *playback.Program
	files   *assets.Set
	given   *inputreplay.Recording
	// keepsValues is set if the parameters that given sets are not to be tried at their ends.
	keepsValues bool
	// work is the most that one trial may do.
	work float64
	// overdrawCamera is nil unless overdraw is to be measured.
	overdrawCamera *render.Camera
}

func (p plan) play(ctx context.Context, recording *inputreplay.Recording, work float64) (*trial, error) {
	t := newTrial(p.program, p.files, recording, work)
	if p.overdrawCamera != nil {
		t.overdraw = newOverdrawMeter(t, *p.overdrawCamera)
	}
	return t, t.run(ctx)
}

func (p plan) diagnose(ctx context.Context) (Diagnosis, error) {
	t, err := p.play(ctx, p.given, p.work)
	if err != nil {
		return Diagnosis{}, err
	}
	d := t.diagnose(p.program.Effect(), p.files)
	if err := p.tryExtremes(ctx, &d); err != nil {
		return Diagnosis{}, err
	}
	return d, nil
}

// diagnose puts a finished trial into words.
func (t *trial) diagnose(fx *effect.Effect, files *assets.Set) Diagnosis {
	d := Diagnosis{Particles: t.particles, Tried: t.instance.Time(), Whole: t.whole, worst: t.usage()}
	for _, warning := range append(Warnings(fx), unusablePalettes(fx, files)...) {
		d.Findings = append(d.Findings, Finding{Setting: decl.Path(warning.Key), Time: Timeless, Message: warning.Message})
	}
	full := t.recording.Quality() == effect.QualityHigh
	for i := range fx.Emitters {
		d.Costs = append(d.Costs, t.records[i].Cost)
		if !full && t.records[i].born == 0 {
			continue // The quality may have left out it, or its parent.
		}
		if role := t.program.Role(i); role.Enabled && !role.IsEmitter() {
			t.examine(i, &d).playings()
		} else if role.Enabled {
			c := t.examine(i, &d)
			c.births()
			c.appearance()
			c.overflow()
			if full {
				c.spareCapacity()
			}
			c.regions(files)
		}
	}
	if full {
		d.Findings = append(d.Findings, t.unreachedBloom(fx)...)
	}
	return d
}

// An emitterCheck puts what a trial saw of one emitter into words.
type emitterCheck struct {
	trial     *trial
	diagnosis *Diagnosis
	emitter   *effect.Emitter
	*emitterRecord
	index int
	at    decl.Path
}

func (t *trial) examine(emitter int, into *Diagnosis) *emitterCheck {
	return &emitterCheck{
		trial: t, diagnosis: into, emitter: &t.effect().Emitters[emitter], emitterRecord: &t.records[emitter],
		index: emitter, at: effect.EmitterPath(emitter),
	}
}

func (c *emitterCheck) find(at decl.Path, time float64, format string, args ...any) {
	c.diagnosis.Findings = append(c.diagnosis.Findings, Finding{Setting: at, Time: time, Message: c.emitter.Name + " " + fmt.Sprintf(format, args...)})
}

// supersede drops what was guessed from the settings alone, where the trial knows better.
func (c *emitterCheck) supersede(guessed func(Finding) bool) {
	c.diagnosis.Findings = slices.DeleteFunc(c.diagnosis.Findings, guessed)
}

func (c *emitterCheck) overflow() {
	lost := c.replaced
	outcome := "cut short"
	if c.dropped > 0 {
		lost = c.dropped
		outcome = "dropped"
	}
	// Particles that never die are limited by the capacity on purpose.
	if lost == 0 || immortal(c.emitter) && !c.diesWithParent() {
		return
	}
	c.supersede(func(f Finding) bool { return f.Setting.Within(c.at) && guessesOverflow(f.Message) })
	amount := plural.Count(int(lost), "particle")
	if !c.trial.whole {
		amount = "at least " + amount
	}
	c.find(c.at.Key("capacity"), c.firstFull, "is full at %s, %s %s%s", seconds(c.firstFull), amount, outcome, c.sharedByParents())
}

func (c *emitterCheck) spareCapacity() {
	e := c.emitter
	peak := int(c.Particles.Most)
	far := e.Capacity >= peak*spareFactor && e.Capacity > peak+leastSpare
	if far && peak > 0 && c.trial.whole && !immortal(e) && !gameDecides(c.trial.program, c.index) {
		c.find(c.at.Key("capacity"), c.Particles.Time, "has a capacity of %d, far above its peak of %d at %s", e.Capacity, peak, seconds(c.Particles.Time))
	}
}

// gameDecides reports whether a game could give an emitter more particles than a trial does.
func gameDecides(program *playback.Program, emitter int) bool {
	graph := program.Graph()
	steeredBurst := func(b effect.Burst) bool { return b.Trigger != "" || b.Count.Param != "" }
	steeredLink := func(l effect.Link) bool {
		return l.Count.Param+l.Rate.Param+l.RatePerUnit.Param+l.Probability.Param != ""
	}
	return slices.ContainsFunc(graph.Upstream(emitter), func(i int) bool {
		e := program.Role(i)
		return e.Rate.Param != "" || e.Lifetime.Param != "" || e.RatePerUnit != (effect.Number{}) ||
			slices.ContainsFunc(e.Bursts, steeredBurst) || slices.ContainsFunc(graph.Parents(i), steeredLink)
	})
}

func (c *emitterCheck) regions(files *assets.Set) {
	e := c.emitter
	if len(e.Frames.Regions) == 0 || e.Texture == "" {
		return
	}
	texture, err := files.Texture(e.Texture)
	if err != nil {
		return
	}
	width, height := texture.Size()
	if i := slices.IndexFunc(e.Frames.Regions, func(r effect.Region) bool { return r.X+r.Width > width || r.Y+r.Height > height }); i >= 0 {
		r := e.Frames.Regions[i]
		c.find(c.at.Key("frames"), c.moment(), "has frame %d outside its texture: it reaches %d, %d in %d×%d pixels", i, r.X+r.Width, r.Y+r.Height, width, height)
	}
}

// moment gives when the emitter has the most to show.
func (c *emitterCheck) moment() float64 {
	if c.born == 0 {
		return Timeless
	}
	return c.Particles.Time
}

func seconds(time float64) string {
	return strconv.FormatFloat(math.Round(time*100)/100, 'f', -1, 64) + " s"
}

// saysFull reports whether there is already a finding that the emitter at a path loses particles.
func (d *Diagnosis) saysFull(emitter decl.Path) bool {
	return slices.ContainsFunc(d.Findings, func(f Finding) bool {
		return f.Setting == emitter.Key("capacity") || f.Setting.Within(emitter) && guessesOverflow(f.Message)
	})
}
