package playback

import (
	"slices"
	"sort"
)

const (
	// defaultBudget is the most memory that an instance's checkpoints take, in bytes.
	defaultBudget = 256 << 20
	// closestGap is the fewest steps between two checkpoints.
	closestGap = 30
)

// checkpoints are snapshots that seeking leaves behind, so that going back costs only a few steps.
// Past the budget they thin out, each time to twice the gap.
type checkpoints struct {
	budget, bytes int
	gap           int64
	// kept is in order of step.
	kept []*Snapshot
}

// SetCheckpointBudget sets the most memory that seeking may keep, in bytes.
func (in *Instance) SetCheckpointBudget(bytes int) {
	in.checkpoints.budget = max(bytes, 0)
	in.checkpoints.drop()
}

func (c *checkpoints) drop() {
	clear(c.kept)
	c.kept, c.bytes, c.gap = c.kept[:0], 0, closestGap
}

func (c *checkpoints) dropAfter(step int64) {
	count := c.upTo(step)
	if count == 0 {
		c.drop()
		return
	}
	for _, snapshot := range c.kept[count:] {
		c.bytes -= snapshot.bytes()
	}
	c.kept = slices.Delete(c.kept, count, len(c.kept))
}

// upTo counts the checkpoints at or before a step.
func (c *checkpoints) upTo(step int64) int {
	return sort.Search(len(c.kept), func(i int) bool { return c.kept[i].step > step })
}

// nearest gives the last checkpoint at or before a step, or nil.
func (c *checkpoints) nearest(step int64) *Snapshot {
	if count := c.upTo(step); count > 0 {
		return c.kept[count-1]
	}
	return nil
}

// offer keeps the instance's present step, if a checkpoint is due there.
func (c *checkpoints) offer(in *Instance) {
	step := in.Step()
	if step%c.gap != 0 || in.steered || in.MemoryBytes() > c.budget/2 {
		return
	}
	if known := c.nearest(step); known != nil && known.step == step {
		return
	}
	snapshot := new(Snapshot)
	if in.Save(snapshot); snapshot.bytes() > c.budget {
		return
	}
	c.kept, c.bytes = slices.Insert(c.kept, c.upTo(step), snapshot), c.bytes+snapshot.bytes()
	for c.bytes > c.budget {
		c.gap *= 2
		c.kept = slices.DeleteFunc(c.kept, func(s *Snapshot) bool {
			gone := s.step%c.gap != 0
			if gone {
				c.bytes -= s.bytes()
			}
			return gone
		})
	}
}
