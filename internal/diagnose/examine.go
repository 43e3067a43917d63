package diagnose

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/plural"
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
}

// Examine diagnoses a valid effect within a bounded amount of work. It fails only if ctx ends.
func Examine(ctx context.Context, fx *effect.Effect, files *assets.Set) (Diagnosis, error) {
	files = files.For(fx)
	program, problems := playback.Compile(fx, files)
	d, err := newTrial(program, files, quickWork).diagnose(ctx, fx, files)
	for _, problem := range problems {
		d.Unusable = append(d.Unusable, Finding{decl.Path(problem.Key), Timeless, problem.Message})
	}
	return d, err
}

func (t *trial) diagnose(ctx context.Context, fx *effect.Effect, files *assets.Set) (Diagnosis, error) {
	if err := t.run(ctx); err != nil {
		return Diagnosis{}, err
	}
	d := Diagnosis{Particles: t.particles, Tried: t.instance.Time(), Whole: t.whole}
	for _, warning := range Warnings(fx) {
		d.Findings = append(d.Findings, Finding{decl.Path(warning.Key), Timeless, warning.Message})
	}
	for i := range fx.Emitters {
		d.Costs = append(d.Costs, t.records[i].Cost)
		if e := &fx.Emitters[i]; e.Enabled {
			c := examination{t, &d, e, &t.records[i], effect.EmitterPath(i)}
			c.births()
			c.looks()
			c.overflow()
			c.spareCapacity()
			c.regions(files)
		}
	}
	return d, nil
}

// An examination puts what a trial saw of one emitter into words.
type examination struct {
	trial     *trial
	diagnosis *Diagnosis
	emitter   *effect.Emitter
	*record
	at decl.Path
}

func (c *examination) find(at decl.Path, time float64, format string, args ...any) {
	c.diagnosis.Findings = append(c.diagnosis.Findings, Finding{at, time, c.emitter.Name + " " + fmt.Sprintf(format, args...)})
}

// supersede drops what was guessed from the settings alone, where the trial knows better.
func (c *examination) supersede(guessed func(Finding) bool) {
	c.diagnosis.Findings = slices.DeleteFunc(c.diagnosis.Findings, guessed)
}

func (c *examination) overflow() {
	lost, fate := c.replaced, "cut short"
	if c.dropped > 0 {
		lost, fate = c.dropped, "dropped"
	}
	// Particles that never die are limited by the capacity on purpose.
	if lost == 0 || immortal(c.emitter) {
		return
	}
	c.supersede(func(f Finding) bool { return f.Setting.Within(c.at) && guessesOverflow(f.Message) })
	amount := plural.Count(int(lost), "particle")
	if !c.trial.whole {
		amount = "at least " + amount
	}
	c.find(c.at.Key("capacity"), c.firstFull, "is full at %s, %s %s", seconds(c.firstFull), amount, fate)
}

func (c *examination) spareCapacity() {
	e, peak := c.emitter, int(c.Particles.Most)
	far := e.Capacity >= peak*spareFactor && e.Capacity > peak+leastSpare
	if far && peak > 0 && c.trial.whole && !immortal(e) && !gameDecides(c.trial.effect(), e, map[string]bool{}) {
		c.find(c.at.Key("capacity"), c.Particles.Time, "has a capacity of %d, far above its peak of %d at %s", e.Capacity, peak, seconds(c.Particles.Time))
	}
}

// gameDecides reports whether a game could give an emitter more particles than a trial does.
func gameDecides(fx *effect.Effect, e *effect.Emitter, asked map[string]bool) bool {
	if asked[e.Name] {
		return false
	}
	asked[e.Name] = true
	if e.Rate.Param != "" || e.Lifetime.Param != "" || e.RatePerUnit != (effect.Number{}) ||
		slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger != "" || b.Count.Param != "" }) {
		return true
	}
	return slices.ContainsFunc(parentsOf(fx, e.Name), func(p parent) bool {
		return p.link.Count.Param+p.link.Rate.Param+p.link.RatePerUnit.Param+p.link.Probability.Param != "" || gameDecides(fx, &fx.Emitters[p.index], asked)
	})
}

func (c *examination) regions(files *assets.Set) {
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
func (c *examination) moment() float64 {
	if c.born == 0 {
		return Timeless
	}
	return c.Particles.Time
}

func seconds(time float64) string {
	return strconv.FormatFloat(math.Round(time*100)/100, 'f', -1, 64) + " s"
}
