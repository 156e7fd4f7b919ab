# Plots a sample of a galaxy's stars in three dimensions, each in its own colour.
#
#     curl -o stars.csv 'localhost:8080/galaxy/42/stars.csv?count=100000'
#     gnuplot galaxy.gnuplot
#
# For other file names: gnuplot -e "stars='in.csv'; picture='out.png'" galaxy.gnuplot

if (!exists("stars")) stars = "stars.csv"
if (!exists("picture")) picture = "galaxy.png"

set terminal pngcairo size 1400,900 background rgb "black"
set output picture
set datafile separator ","
unset key

set border linecolor rgb "#506080"
set tics textcolor rgb "#90a0c0"
set xlabel "x (light years)" textcolor rgb "#90a0c0" offset 0,-1
set ylabel "y (light years)" textcolor rgb "#90a0c0" offset 3,-1

# y grows downwards, as on the tiles. The disc is thin, so z is drawn far taller than it is.
set xrange [-65536:65536]
set yrange [65536:-65536]
set zrange [-400:400]
set xyplane 0
set view 35,20,1.05

rgb(hex) = int("0x" . hex[2:7])
splot stars using "x":"y":"z":(rgb(strcol("colour"))) with dots linecolor rgb variable
