package panics

import (
	"strings"
	"sync"
	"testing"
)

func stumble() { panic("a loose stone") }

func TestAPanicOnAnotherGoroutineReachesTheCallerWithItsOwnStack(t *testing.T) {
	var relay Relay
	caught := Catch(func() {
		var working sync.WaitGroup
		for range 3 {
			working.Go(func() {
				defer relay.Hold()
				stumble()
			})
		}
		working.Wait()
		relay.Raise()
	})
	if caught == nil || caught.Cause != "a loose stone" || !strings.Contains(caught.Error(), "panics.stumble") {
		t.Errorf("caught %v", caught)
	}
	if again := Catch(relay.Raise); again != nil {
		t.Errorf("raised twice: %v", again)
	}
}
