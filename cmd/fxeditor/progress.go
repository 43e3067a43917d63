package main

import (
	"fmt"
	"io"
	"os"
	"strings"
)

const barWidth = 30

// A progressBar redraws one line of a terminal. Anywhere else it writes nothing.
type progressBar struct {
	terminal    io.Writer
	label, line string
}

func newProgressBar(to io.Writer, label string) *progressBar {
	if file, ok := to.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progressBar{terminal: file, label: label}
		}
	}
	return &progressBar{terminal: io.Discard}
}

func (b *progressBar) show(done, total int) {
	line := fmt.Sprintf("%.40s [%-*s] %3d%%", b.label, barWidth, strings.Repeat("=", barWidth*done/total), 100*done/total)
	if line != b.line {
		b.line = line
		_, _ = fmt.Fprint(b.terminal, "\r", line) // The work matters more than its bar.
	}
}

func (b *progressBar) clear() {
	if b.line != "" {
		_, _ = fmt.Fprintf(b.terminal, "\r%*s\r", len(b.line), "")
		b.line = ""
	}
}
