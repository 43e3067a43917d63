// Package filestamp tells whether a file has changed, by comparing a [Stamp] taken now with an earlier one.
package filestamp
