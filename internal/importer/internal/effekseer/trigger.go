package effekseer

import (
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// setTrigger takes a value whose first byte is its kind. The second numbers one of the game's four triggers.
func (t *timing) setTrigger(value int) {
	const parentRemoved, parentCollided = 2, 3
	t.trigger, t.event = "", ""
	switch value & 0xff {
	case parentRemoved:
		t.event = effect.OnDeath
	case parentCollided:
		t.event = effect.OnCollision
	default:
		t.trigger = "trigger" + strconv.Itoa(value>>8)
	}
}

// linkByEvent moves a row's births into its link, for a node that waits for its parent's death or collision.
func (c *conversion) linkByEvent(n *node, r *row, link effect.SubEmitter) effect.SubEmitter {
	const most = 1000
	var count float64
	for _, burst := range r.Bursts {
		count += burst.Count.Max * finiteOr(burst.Cycles, 1)
	}
	if t := n.timing; t.offset > 0 || !t.atOnce() || count > most {
		c.note(n, draft.Approximated, "Generation", "up to %d particles come all at once, when the parent dies or collides", most)
	}
	r.Bursts = nil
	link.Event = n.timing.event
	link.Count = effect.Constant(min(count, most))
	link.DieWithParent = link.DieWithParent && link.Event != effect.OnDeath
	return link
}
