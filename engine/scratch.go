package engine

// blockSize is how many particles go through a run of stages together, so that they stay in cache.
const blockSize = 1024

// scratch is working space for one block, allocated when first needed.
type scratch [scratchCount][]float32

const (
	scratchDamping = iota
	scratchLife
	scratchFactors
	scratchSpeeds
	// A Block has nine columns.
	scratchBlock
	scratchOwnBlock = scratchBlock + 9
	scratchCount    = scratchOwnBlock + 9
)

// block gives count values of one of the working columns, with nothing known of their content.
func (s *scratch) block(which, count int) []float32 {
	if len(s[which]) < count {
		s[which] = make([]float32, min(max(2*count, 32), blockSize))
	}
	return s[which][:count]
}

func (s *scratch) bytes() (total int) {
	for _, values := range s {
		total += len(values) * 4
	}
	return total
}
