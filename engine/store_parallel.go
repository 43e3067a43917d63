package engine

import (
	"math/bits"
	"sync/atomic"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
	"github.com/fxeditor/fxeditor/internal/base/workers"
)

// A parallelSweep does the two passes of a large store's sweep in shares.
type parallelSweep struct {
	marking    markJob
	compacting compactJob
}

func (s *store) parallel() *parallelSweep {
	if s.parallelSweep == nil {
		s.parallelSweep = new(parallelSweep)
	}
	return s.parallelSweep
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

// Do implements workers.Job.
func (j *markJob) Do(share int) {
	s := j.store
	life := j.life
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
	kept  attributes
	end   int
}

func (j *compactJob) run(s *store, dead kernel.Marks, kept attributes, end int) {
	*j = compactJob{store: s, dead: dead, kept: kept, end: end}
	workers.Run(j, bits.Len64(uint64(kept&s.owned)))
}

// Do implements workers.Job.
func (j *compactJob) Do(share int) {
	if j.kept&(1<<share) != 0 {
		j.store.compactColumn(attribute(share), j.dead, j.end)
	}
}

// compactColumn closes the gaps. With an end from slidingEnd, it leaves the survivors where slide will find them.
func (s *store) compactColumn(a attribute, dead kernel.Marks, end int) {
	switch values := s.header(a).values(); {
	case values == nil:
	case end > 0:
		kernel.CompactToEnd(values[:end], dead[:kernel.Words(end)])
	default:
		kernel.Compact(values[:s.length], dead)
	}
}
