package kernel

import (
	"image/color"
	"math"
	"math/bits"
	"runtime"
	"unsafe"
)

// An Input is a value for each particle: its own, or Constant if Values is nil.
type Input struct {
	Values   []float32
	Constant float32
}

// At gives particle i's value.
func (in Input) At(i int) float32 {
	if in.Values == nil {
		return in.Constant
	}
	return in.Values[i]
}

// stream gives where the assembly reads count values of an input, and how far it moves on for each
// group. A constant is copied to room, so that the input itself can stay in registers.
func (in Input) stream(count int, room *float32) (first *float32, stride asmInt) {
	if in.Values != nil {
		return &in.Values[:count][0], lanes * 4
	}
	*room = in.Constant
	return room, 0
}

// A Moment is a time split in two, so that float32 lanes can subtract moments days apart.
type Moment struct{ High, Low float32 }

// Split gives the Moment of a time.
func Split(time float64) Moment {
	high := float32(time)
	return Moment{high, float32(time - float64(high))}
}

// Since gives the time from an earlier moment, given in its two parts, to m.
func (m Moment) Since(high, low float32) float32 { return (m.High - high) + (m.Low - low) }

// Nearly is the share of a lifetime that counts as all of it, so that rounding never adds a step.
const Nearly = 1 - 1.0/(1<<21)

// Marks has a bit for each particle.
type Marks []uint64

// Words gives the length of the Marks for count particles.
func Words(count int) int { return (count + 63) / 64 }

// Set marks particle i.
func (m Marks) Set(i int) { m[i/64] |= 1 << (i % 64) }

// Has reports whether a particle is marked.
func (m Marks) Has(i int) bool { return m[i/64]&(1<<(i%64)) != 0 }

// Keep unmarks those from count on, all of which must lie in the last word.
func (m Marks) Keep(count int) {
	if count%64 != 0 {
		m[len(m)-1] &= 1<<(count%64) - 1
	}
}

// Count gives how many are marked.
func (m Marks) Count() (count int) {
	for _, word := range m {
		count += bits.OnesCount64(word)
	}
	return count
}

// Each yields the marked particles in order.
func (m Marks) Each(yield func(int) bool) {
	for word, set := range m {
		for ; set != 0; set &= set - 1 {
			if !yield(word*64 + bits.TrailingZeros64(set)) {
				return
			}
		}
	}
}

// Reap marks the particles whose age at now has reached their lifetime, and counts them.
func Reap(dead Marks, bornHigh, bornLow []float32, lifetime Input, now Moment) (count int) {
	groups := groupsIn(len(bornHigh))
	done := groups * lanes
	// The assembly writes the earlier words whole.
	for word := done / 64; word < len(dead); word++ {
		dead[word] = 0
	}
	if done > 0 {
		lives, stride := lifetime.stream(done, new(float32))
		reapGroups(&dead[:Words(done)][0], &bornHigh[0], &bornLow[:done][0], lives, stride, asmInt(groups), now.High, now.Low, Nearly)
	}
	bornLow = bornLow[:len(bornHigh)]
	for i := done; i < len(bornHigh); i++ {
		if !(now.Since(bornHigh[i], bornLow[i]) < lifetime.At(i)*Nearly) {
			dead.Set(i)
		}
	}
	return dead.Count()
}

// Compact closes the gaps that the dead leave in values, keeping order.
func Compact(values []uint32, dead Marks) {
	// Deaths fall among the old, and the young beyond the last of them move as one run.
	end := min(Padded(dead.End()), len(values))
	read, write := vectorCompact(values[:end], dead)
	if read == 0 {
		CompactAny(values, dead)
		return
	}
	for ; read < end; read++ {
		values[write] = values[read]
		write += int(^dead[read/64] >> (read % 64) & 1)
	}
	copy(values[write:], values[end:])
}

// CompactToEnd is Compact, but leaves the survivors at the end of values. It is quickest for whole groups.
func CompactToEnd(values []uint32, dead Marks) {
	if !vectorCompactToEnd(values, dead) {
		Compact(values, dead)
		copy(values[dead.Count():], values)
	}
}

// End gives the particle after the last that is marked.
func (m Marks) End() int {
	for word := len(m) - 1; word >= 0; word-- {
		if m[word] != 0 {
			return word*64 + bits.Len64(m[word])
		}
	}
	return 0
}

// CompactAny is Compact for values of any type.
func CompactAny[T any](values []T, dead Marks) {
	read, write := 0, 0
	for gap := range dead.Each {
		if read > write {
			copy(values[write:], values[read:gap])
		}
		read, write = gap+1, write+gap-read
	}
	copy(values[write:], values[read:])
}

// Move takes one axis through a step: it keeps the position as previous, adds
// (gravity + acceleration)·dt to the velocity, multiplies that by damping, and adds velocity·dt to
// the position.
func Move(position, previous, velocity []float32, acceleration, damping Input, gravity, dt float32) {
	done := vectorMove(position, previous, velocity, acceleration, damping, gravity, dt)
	previous, velocity = previous[:len(position)], velocity[:len(position)]
	if acceleration.Values == nil && damping.Values == nil {
		push, keep := float32((gravity+acceleration.Constant)*dt), damping.Constant
		for i := done; i < len(position); i++ {
			v := (velocity[i] + push) * keep
			velocity[i], previous[i], position[i] = v, position[i], position[i]+float32(v*dt)
		}
		return
	}
	for i := done; i < len(position); i++ {
		v := (velocity[i] + float32((gravity+acceleration.At(i))*dt)) * damping.At(i)
		velocity[i], previous[i], position[i] = v, position[i], position[i]+float32(v*dt)
	}
}

// Name says which kernels run: "avx2", "neon", "simd128" or "portable".
func Name() string {
	if vectorised {
		return instructionSet
	}
	return "portable"
}

// Vectorised reports whether the assembly runs.
func Vectorised() bool { return vectorised }

// lanes is how many particles the assembly takes at once.
const lanes = 8

// groupsIn gives how many groups of some particles the assembly takes.
func groupsIn(count int) int {
	if !vectorised {
		return 0
	}
	return int(uint(count) / lanes)
}

// Padded rounds a count up to whole groups. Where there is room, a few spare values cost the assembly
// less than the last few cost the twin.
func Padded(count int) int {
	if !vectorised {
		return count
	}
	return (count + lanes - 1) &^ (lanes - 1)
}

// A Pair is two numbers that are looked up together.
type Pair = [2]float32

// A Record is the ten words of a render.Instance.
type Record = [10]uint32

// These three do as the vector instructions do, which Go's min and max do not with NaN and −0.

func lesser(a, b float32) float32 { return pick(a < b, a, b) }

func greater(a, b float32) float32 { return pick(a > b, a, b) }

func pick(condition bool, yes, no float32) float32 {
	if condition {
		return yes
	}
	return no
}

// truncate drops the fraction. Beyond an int32, Go's conversion gives what the CPU's vector instruction does,
// except on wasm, where it wraps and the instruction saturates.
func truncate(x float32) uint32 {
	if runtime.GOARCH == "wasm" {
		return uint32(max(min(int64(x), math.MaxInt32), math.MinInt32))
	}
	return uint32(int32(x))
}

func mulHalves(a, b uint32) uint32 { return a*b&0xffff | (a>>16)*(b>>16)<<16 }

// Packed views colours as words, red lowest on the little-endian CPUs that Go games run on.
func Packed(colors []color.NRGBA) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(colors))), len(colors))
}
