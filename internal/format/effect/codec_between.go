package effect

import (
	"fmt"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const betweenKey = "between"

// readBetween reads {between: [A, B]}, for curves or for gradients.
func readBetween[T any](r *reader, node *yaml.Node, noun, example string, read func(*yaml.Node) T) (pair [2]T) {
	form := fmt.Sprintf("two %ss, as {between: %s}", noun, example)
	r.mapping(node, []string{betweenKey}, func(_ string, list *yaml.Node) {
		if list.Kind != yaml.SequenceNode || len(list.Content) != len(pair) {
			r.fail(list, "must be %s, not %s", form, describe(list))
			return
		}
		for i, item := range list.Content {
			switch item = resolve(item); {
			case hasKey(item, betweenKey):
				r.fail(item, "cannot hold another between; it takes %s", form)
			case hasKey(item, "x") || hasKey(item, "y") || hasKey(item, "z"):
				r.fail(item, "cannot hold axes; put it within each, as {x: {between: %s}}", example)
			default:
				pair[i] = read(item)
			}
		}
	})
	return pair
}

func writeBetween(first, second *yamltext.Value) *yamltext.Value {
	return yamltext.Map().Add(betweenKey, yamltext.List(first, second), false)
}

// between checks what a pair of curves and a pair of gradients have in common.
func (c *checker) between(noun string, firstKeys, secondKeys int, nested bool) {
	switch {
	case c.setting.Single:
		c.fail("must be one %s, not between two, as all the particles share it", noun)
	case nested:
		c.fail("can be between two %ss, but no more", noun)
	case firstKeys == 0 || secondKeys == 0:
		c.fail("is between two %ss, so each needs at least one key", noun)
	}
}
