//go:build (amd64 || arm64 || (wasm && wasmsimd)) && !purego

package kernel

import (
	"runtime"
	"unsafe"
)

// survivors lists, for each byte of marks, the lanes that are not marked.
var survivors = func() (table [256][lanes]uint32) {
	for dead := range table {
		kept := table[dead][:0]
		for lane := range uint32(lanes) {
			if dead>>lane&1 == 0 {
				kept = append(kept, shuffleIndex(lane))
			}
		}
	}
	return table
}()

func vectorCompact(values []uint32, dead Marks) (read, write int) {
	groups := groupsIn(len(values))
	if groups == 0 {
		return 0, 0
	}
	// Nothing moves before the first death.
	word := 0
	for (word+1)*64 < groups*lanes && dead[word] == 0 {
		word++
	}
	start := word * 64
	kept := compactGroups(&values[start], &dead[:Words(len(values))][word], &survivors[0][0], asmInt(groups-start/lanes))
	return groups * lanes, start + int(kept)
}

func vectorCompactToEnd(values []uint32, dead Marks) (done bool) {
	groups := groupsIn(len(values))
	if groups == 0 || groups*lanes != len(values) {
		return false
	}
	marks := unsafe.Pointer(&dead[:Words(len(values))][0])
	compactGroupsToEnd(&values[len(values)-lanes], (*byte)(unsafe.Add(marks, groups-1)), &survivors[0][0], asmInt(groups))
	return true
}

func vectorMove(position, previous, velocity []float32, acceleration, damping Input, gravity, dt float32) (done int) {
	groups := groupsIn(len(position))
	done = groups * lanes
	if done > 0 {
		pushes, pushStride := acceleration.stream(done, new(float32))
		keeps, keepStride := damping.stream(done, new(float32))
		moveGroups(&position[0], &previous[:done][0], &velocity[:done][0], pushes, pushStride, keeps, keepStride, asmInt(groups), gravity, dt)
	}
	return done
}

// Prefetches is false where Prefetch does nothing, so that callers can skip finding what to ask for.
const Prefetches = runtime.GOARCH != "wasm"

// Prefetch asks for values to be brought into the cache, and does not wait for them.
func Prefetch[T any](values []T) {
	const lineBytes = 64
	if Prefetches && len(values) > 0 {
		prefetchLines((*byte)(unsafe.Pointer(&values[0])), len(values)*int(unsafe.Sizeof(values[0]))/lineBytes+1)
	}
}
