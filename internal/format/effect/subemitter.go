package effect

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// A SubEmitter spawns another emitter's particles at an event of one of this emitter's.
type SubEmitter struct {
	Emitter         EmitterName   `key:"emitter" is:"written" help:"The emitter that gives the births. Its own position becomes an offset from the parent."`
	Event           ParticleEvent `key:"event" label:"On" default:"death" choices:"birth death collision path life" is:"written" help:"What sets it off: the parent's birth, death or collision, or marks along its path. With life, the child plays its own start, rate and bursts for each parent."`
	Count           Number        `key:"count" default:"1" min:"0" max:"1e6" is:"whole" when:"event=birth|death|collision|path" help:"How many particles are born each time."`
	Rate            Number        `key:"rate" min:"0" max:"1e6" unit:"/s" when:"event=path" help:"Marks along the path for each second of the parent's life."`
	RatePerUnit     Number        `key:"ratePerUnit" min:"0" max:"1e6" unit:"/u" when:"event=path" help:"Marks for each unit that the parent travels."`
	Probability     Number        `key:"probability" label:"Chance" default:"1" min:"0" max:"1" slider:"0 1" help:"The chance that it goes off each time."`
	InheritPosition bool          `key:"inheritPosition" label:"Take position" default:"true" when:"!follow" help:"Be born at the parent, and not at the emitter's own place."`
	InheritVelocity Number        `key:"inheritVelocity" label:"Take velocity" min:"-100" max:"100" slider:"0 1" help:"The share of the parent's velocity that is added."`
	InheritColor    bool          `key:"inheritColor" label:"Take colour" help:"Multiply the tint by the parent's colour at that moment."`
	InheritSize     bool          `key:"inheritSize" label:"Take size" help:"Multiply the size by the one that the parent was born with. A child that follows grows and shrinks with its parent, and so does its distance."`
	InheritStretch  bool          `key:"inheritStretch" label:"Take stretch" when:"follow, inheritSize" help:"Take the parent's height and depth as well as its width, so that a stretched parent stretches its children's places and pictures."`
	InheritRotation bool          `key:"inheritRotation" label:"Take rotation" help:"Turn the child's position, shape, motion and picture by the parent's orientation."`
	Follow          bool          `key:"follow" help:"Live in the parent's moving frame: its position, and its rotation and size if those are taken. The frame stays where the parent dies."`
	DieWithParent   bool          `key:"dieWithParent" label:"Die together" when:"event=birth|collision|path|life" help:"The children die when their parent does."`
	AlongNormal     bool          `key:"alongNormal" when:"event=collision" help:"Turn the child so that its +Y points out of the surface that was hit."`
}

// A ParticleEvent is a moment in a particle's life that sets off a sub-emitter or tells the game.
type ParticleEvent string

// The values of ParticleEvent.
const (
	OnBirth     ParticleEvent = "birth"
	OnDeath     ParticleEvent = "death"
	OnCollision ParticleEvent = "collision"
	OnPath      ParticleEvent = "path"
	OnLife      ParticleEvent = "life"
)

// An Event is something that the game is told of.
type Event struct {
	Name  string        `key:"name" default:"event" is:"required written" help:"What the game knows the event by."`
	Event ParticleEvent `key:"event" label:"On" default:"death" choices:"birth death collision" is:"written" help:"What must befall a particle."`
}

// EventNames lists the names of the events that enabled emitters send, in order of first use.
func (e *Effect) EventNames() (names []string) {
	seen := map[string]bool{}
	for i := range e.Emitters {
		for _, event := range e.Emitters[i].Events {
			if !seen[event.Name] && e.IsEnabled(i) {
				names = append(names, event.Name)
				seen[event.Name] = true
			}
		}
	}
	return names
}

// EmitterIndex gives the place of the emitter with a name, or -1.
func (e *Effect) EmitterIndex(name EmitterName) int {
	for i := range e.Emitters {
		if e.Emitters[i].Name == string(name) {
			return i
		}
	}
	return -1
}

func (r *reader) emitterName(node *yaml.Node) EmitterName { return EmitterName(r.text(node)) }

func writeEmitterName(name EmitterName) *yamltext.Value { return yamltext.String(string(name)) }

func (c *checker) emitterName(name EmitterName) {
	for full := range namesFor(c.row().Group, name) {
		if _, known := c.emitters[full]; known || c.effect.mayHold(full) {
			return
		}
	}
	names := make([]string, len(c.effect.Emitters))
	for i := range names {
		names[i] = c.effect.Emitters[i].Name
	}
	c.fail("no emitter is called %q%s", suggest.Clip(string(name)), c.hint(string(name), names))
}

// subEmitterChains refuses emitters that set themselves off, by however many others, and chains that
// are too long.
func (c *checker) subEmitterChains() {
	emitters := c.effect.Emitters
	graph := c.effect.Graph()
	done := make([]bool, len(emitters))
	generations := make([]int, len(emitters))
	var chain []int
	var visit func(parent int)
	visit = func(parent int) {
		if done[parent] {
			return
		}
		chain = append(chain, parent)
		for _, link := range graph.Children(parent) {
			at := link.Path().Key("emitter")
			for _, child := range graph.setOff(link.Child) {
				if c.problems.full() {
					break
				}
				if first := slices.Index(chain, child); first >= 0 {
					names := each(chain[first:], func(i int) string { return suggest.Clip(emitters[i].Name) })
					c.path = at
					c.fail("sub-emitters must not go round in a circle: %s → %s", strings.Join(names, " → "), names[0])
					break
				}
				visit(child)
				generations[parent] = max(generations[parent], generations[child]+1)
				if generations[child] == limits.SubEmitterDepth {
					c.path = at
					c.fail("starts too long a chain of sub-emitters; the limit is %d deep", limits.SubEmitterDepth)
					break
				}
			}
		}
		chain = chain[:len(chain)-1]
		done[parent] = true
	}
	for i := range emitters {
		visit(i)
	}
}
