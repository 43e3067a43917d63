package engine

import (
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// A reaper does the two passes of a large store's reaping in shares.
type reaper struct {
	marking    markJob
	compacting compactJob
}

func (s *store) sharedReaper() *reaper {
	if s.reaper == nil {
		s.reaper = new(reaper)
	}
	return s.reaper
}

// A markJob finds the dead, a range of slots to each share.
type markJob struct {
	store  *store
	life   kernel.Input
	now    kernel.Moment
	shares int
	count  atomic.Int64
}

func (j *markJob) run(s *store, life kernel.Input, now kernel.Moment, shares int) (count int) {
	j.store = s
	j.life = life
	j.now = now
	j.shares = shares
	workers.Run(j, shares)
	return int(j.count.Swap(0))
}

// Do implements crew.Job.
func (j *markJob) Do(share int) {
	s, life := j.store, j.life
	from, to := workers.Span(share, j.shares, s.length, blockSize)
	if life.Values != nil {
		life.Values = life.Values[from:to]
	}
	dead := s.dead[kernel.Words(from):kernel.Words(to)]
	j.count.Add(int64(kernel.Reap(dead, s.floats(bornHigh)[from:to], s.floats(bornLow)[from:to], life, j.now)))
}

// A compactJob closes the gaps that the dead leave, a column to each share.
type compactJob struct {
	store *store
	dead  kernel.Marks
}

func (j *compactJob) run(s *store, dead kernel.Marks, end attribute) {
	j.store, j.dead = s, dead
	workers.Run(j, int(end))
}

// Do implements crew.Job.
func (j *compactJob) Do(share int) { j.store.compactColumn(attribute(share), j.dead) }

func (s *store) compactColumn(a attribute, dead kernel.Marks) {
	if values := s.columns[a].values; values != nil {
		kernel.Compact(values[:s.length], dead)
	}
}
