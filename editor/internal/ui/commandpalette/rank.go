package commandpalette

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// An Entry is something that can be found.
type Entry struct {
	Label string
	// Kind says what it is, in a word, and Place where it is. Both are shown, and searched.
	Kind, Place string
	// Synonyms and Help are searched too, and count for less.
	Synonyms, Help string
	// Keys is its shortcut, as shown.
	Keys string
	// Run is nil while it cannot be chosen.
	Run func()
}

func (e Entry) id() string { return e.Kind + "\n" + e.Place + "\n" + e.Label }

// What a word of the query scores, by where it is found.
const (
	inHelp        = 1
	asLetters     = 4
	inPlace       = 9
	inSynonyms    = 10
	insideLabel   = 12
	asInitials    = 16
	startsAWord   = 24
	isAWord       = 28
	startsTheName = 6  // added to the last two
	isTheName     = 40 // for the whole query
	unavailable   = -8
)

// A candidate is an entry with its texts split into words, once.
type candidate struct {
	Entry
	label, place, synonyms, help []string
}

func newCandidate(e Entry) candidate {
	return candidate{e, wordsOf(e.Label), wordsOf(e.Kind + " " + e.Place), wordsOf(e.Synonyms + " " + e.Keys), wordsOf(e.Help)}
}

// wordsOf gives the words in lower case. The window says colour in its prose and color in its keys.
func wordsOf(text string) []string {
	text = strings.ReplaceAll(strings.ToLower(text), "colou", "colo")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) })
}

// rank gives the candidates that match every word of the query, the best first. Of equal matches, those
// in recent lead, and then the shorter names.
func rank(candidates []candidate, query string, recent []string) []Entry {
	type match struct {
		*candidate
		score, age int
	}
	words := wordsOf(query)
	var matches []match
	for i := range candidates {
		c := &candidates[i]
		if score, ok := c.score(words); ok {
			age := slices.Index(recent, c.id())
			if age < 0 {
				age = len(recent)
			}
			matches = append(matches, match{c, score, age})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int {
		if len(words) == 0 {
			return cmp.Or(b.score-a.score, a.age-b.age)
		}
		return cmp.Or(b.score-a.score, a.age-b.age, len(a.label)-len(b.label))
	})
	entries := make([]Entry, len(matches))
	for i, m := range matches {
		entries[i] = m.Entry
	}
	return entries
}

func (c *candidate) score(words []string) (sum int, matches bool) {
	for _, word := range words {
		score := c.scoreWord(word)
		if score == 0 {
			return 0, false
		}
		sum += score
	}
	if len(words) > 0 && slices.Equal(words, c.label) {
		sum += isTheName
	}
	if c.Run == nil {
		sum += unavailable
	}
	return sum, true
}

func (c *candidate) scoreWord(word string) int {
	const fewestLetters = 3 // Fewer are scattered through nearly any text.
	starts := func(other string) bool { return strings.HasPrefix(other, word) }
	if i := slices.IndexFunc(c.label, starts); i >= 0 {
		score := startsAWord
		if slices.Contains(c.label, word) {
			score = isAWord
		}
		if i == 0 {
			score += startsTheName
		}
		return score
	}
	joined := strings.Join(c.label, "")
	switch {
	case strings.HasPrefix(initials(c.label), word) || starts(joined):
		return asInitials
	case slices.ContainsFunc(c.label, func(other string) bool { return strings.Contains(other, word) }):
		return insideLabel
	case slices.ContainsFunc(c.synonyms, starts):
		return inSynonyms
	case slices.ContainsFunc(c.place, starts):
		return inPlace
	case len(word) < fewestLetters:
		return 0
	case abbreviates(word, joined):
		return asLetters
	case slices.ContainsFunc(c.help, starts):
		return inHelp
	}
	return 0
}

func initials(words []string) string {
	var letters []rune
	for _, word := range words {
		letters = append(letters, []rune(word)[0])
	}
	return string(letters)
}

// abbreviates reports whether short is text with some letters left out, but not the first.
func abbreviates(short, text string) bool {
	for i, letter := range short {
		before, after, found := strings.Cut(text, string(letter))
		if !found || i == 0 && before != "" {
			return false
		}
		text = after
	}
	return true
}
