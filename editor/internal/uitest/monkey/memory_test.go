package monkey

import "testing"

func TestOnlyMemoryThatStaysUpHasClimbed(t *testing.T) {
	for _, c := range []struct {
		name   string
		more   func(minute int) memoryUse
		climbs bool
	}{
		{"caches fill at first", func(m int) memoryUse {
			return memoryUse{resident: 40 * float64(min(m, 4)), heap: 10 * float64(min(m, 4))}
		}, false},
		{"the last minute is heavy", func(m int) memoryUse { return memoryUse{heap: 200 * float64(m/19)} }, false},
		{"the heap leaks", func(m int) memoryUse { return memoryUse{heap: 2 * float64(m)} }, true},
		{"the driver leaks", func(m int) memoryUse { return memoryUse{resident: 8 * float64(m)} }, true},
		{"goroutines leak", func(m int) memoryUse { return memoryUse{goroutines: 2 * m} }, true},
	} {
		var minutes []memoryUse
		for minute := range 20 {
			minutes = append(minutes, c.more(minute))
		}
		if err := checkMemoryLevel(minutes); (err != nil) != c.climbs {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}
