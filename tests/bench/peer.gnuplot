# gnuplot -c peer.gnuplot CSV PNG: a heatmap of rows that are already matched and ranked.
set terminal pngcairo size 1600,900 noenhanced
set output ARG2
set datafile separator comma
set yrange [*:*] reverse
set autoscale fix
unset key
plot ARG1 matrix rowheaders columnheaders using 1:2:3 with image, \
     ARG1 matrix rowheaders columnheaders using 1:2:(sprintf("%.2f", $3)) with labels
