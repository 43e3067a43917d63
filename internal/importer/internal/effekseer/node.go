package effekseer

import (
	"cmp"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// A node is one of the source's tree. The root has no parent, and stands for the effect itself.
type node struct {
	*tree.Element
	name     string
	parent   *node
	children []*node
	// life is the mean of its particles' Life, in frames.
	life float64
	// drawing is its DrawingValues/Type, or 0 if it is hidden.
	drawing         int
	hasGPUParticles bool

	timing  timing
	binding binding
	motion  motion
	// frame is set as it is converted, for its children.
	frame inheritedFrame
	// row is its own emitter, if it gets one.
	row *row
}

// finalName gives its emitter's, which is numbered if another has the node's.
func (n *node) finalName() string {
	if n.row == nil {
		return n.name
	}
	return n.row.Name
}

// matters reports whether anything that is drawn comes of the node.
func (n *node) matters() bool { return n.drawing != 0 || n.hasGPUParticles || len(n.children) > 0 }

// isBand reports whether the node is a ribbon or a track, which joins the particles of one parent.
func (n *node) isBand() bool { return n.drawing == drawsRibbon || n.drawing == drawsTrack }

// showsItsAxes reports whether it matters which way the node's particles are turned.
func (n *node) showsItsAxes() bool {
	for _, child := range n.children {
		if child.binding.rotation.inherits() {
			return true
		}
	}
	if n.drawing == drawsSprite {
		billboard := n.Int("DrawingValues/Sprite/Billboard", billboardPlain)
		return n.hasGPUParticles || billboard != billboardPlain && billboard != billboardRotated
	}
	return n.hasGPUParticles || n.drawing != 0 && !n.isBand()
}

// isPlainDot reports whether the node is a plain billboard that sits on its parent, so that no turn can show.
func (n *node) isPlainDot() bool {
	spawning := n.At("GenerationLocationValues")
	return n.drawing == drawsSprite && n.Int("DrawingValues/Sprite/Billboard", billboardPlain) == billboardPlain && !n.showsItsAxes() &&
		n.motion.location.areZero() && spawning.Int("Type", 0) == 0 && readSpans(spawning, "Point/Location", vec{}) == spans{} &&
		n.At("LocationAbsValues/LocalForceField1") == nil
}

// readChildren reads the nodes below one, but for those that lead to nothing that is drawn.
func (c *conversion) readChildren(parent *node) {
	for _, element := range parent.At("Children").List() {
		n := &node{Element: element, name: cmp.Or(element.Text("Name"), "Node"), parent: parent}
		if n.Bool("IsRendered", true) {
			n.drawing = n.Int("DrawingValues/Type", drawsSprite)
		}
		c.readChildren(n)
		if n.Int("SoundValues/Type", 0) != 0 {
			c.note(n, draft.LeftOut, "SoundValues", "effects play no sound; an event can tell the game when to")
		}
		n.hasGPUParticles = n.Bool("GpuParticles/Enabled", false)
		n.Skip("SoundValues", "GpuParticles")
		if n.drawing == 0 {
			n.Skip("DrawingValues", "RendererCommonValues", "AdvancedRendererCommonValuesValues", "DepthValues")
		}
		// A node that draws nothing still counts if its parent waits for it to end.
		n.timing = c.readTiming(n)
		parent.timing.childrenEnd = max(parent.timing.childrenEnd, n.timing.end())
		if n.matters() {
			n.life = n.timing.life.mean()
			n.motion = c.readMotion(n)
			n.binding = c.readBinding(n)
			parent.children = append(parent.children, n)
		}
	}
}
