package main

func square(_, _, _ float64) (grey, alpha float64) { return 1, 1 }
