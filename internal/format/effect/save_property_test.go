package effect_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestChangingValuesLosesNoCommentOnAnyLine(t *testing.T) {
	plain := string(new(effect.File).Bytes(mustParse(t, forgeText(t)).Effect))
	for style, text := range map[string]string{
		"as saved":              plain,
		"a line for each value": strings.NewReplacer(", ", ",\n          ", "{", "{\n          ").Replace(plain),
	} {
		var commented strings.Builder
		for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
			fmt.Fprintf(&commented, "%s # line %d\n", line, i)
		}
		file := mustParse(t, commented.String())
		for seed := range uint64(60) {
			edited := changeSome(rand.New(rand.NewPCG(seed, 9)), file.Effect, 20)
			saved, err := file.Rewritten("", edited)
			if err != nil {
				t.Fatal(err)
			}
			requireSame(t, mustParse(t, saved.Text()).Effect, edited)
			if saved.LostComments() {
				t.Fatalf("%s, seed %d: a comment is lost from\n%s", style, seed, saved.Text())
			}
		}
	}
}
