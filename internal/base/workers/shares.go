package workers

import (
	"runtime"
	"sync/atomic"
)

const (
	// Large is the fewest particles that repay waking a worker.
	Large = 32 << 10
	// minShare is the fewest particles that repay a share's own working space.
	minShare = 8 << 10
	// sharesPerWorker lets a quick worker take over from a slow one.
	sharesPerWorker = 8
	// maxByDefault is where memory, and not arithmetic, sets the pace.
	maxByDefault = 8
	maxWorkers   = 64
)

var requestedSize atomic.Int64

// SetSize sets how many goroutines share a job, its caller included, and gives the setting before.
// Below 1 it is one for each core, up to eight.
func SetSize(size int) (before int) {
	return int(requestedSize.Swap(int64(min(max(size, 0), maxWorkers))))
}

func size() int {
	if size := requestedSize.Load(); size > 0 {
		return int(size)
	}
	return min(runtime.GOMAXPROCS(0), maxByDefault)
}

// Shares gives how many shares to make of the work on some particles. It is 1 if they are few, or
// if there is nobody to share with.
func Shares(particles int) int {
	if particles < Large {
		return 1
	}
	if size := size(); size > 1 {
		return min(particles/minShare, size*sharesPerWorker)
	}
	return 1
}

// Span gives the part of count things that falls to a share. It starts on a multiple of grain.
func Span(share, shares, count, grain int) (from, to int) {
	grains := int64((count + grain - 1) / grain)
	edge := func(share int) int { return min(int(grains*int64(share)/int64(shares))*grain, count) }
	return edge(share), edge(share + 1)
}
