# Turns WIDTHxHEIGHT.font into a C table. Run with -F: -v name=WIDTHxHEIGHT.
BEGIN { split(name, size, "x") }
/^#/ { next }
{
    points[++count] = $1
    digits = length($2) / size[2]
    rows[count] = ""
    for (row = 0; row < size[2]; row++)
        rows[count] = rows[count] "0x" substr(substr($2, row * digits + 1, digits) "00", 1, 4) ","
}
END {
    print "#include \"core/font.h\""
    print "static const uint16_t code_points[] = {"
    for (i = 1; i <= count; i++) print "0x" points[i] ","
    print "};\nstatic const uint16_t rows[] = {"
    for (i = 1; i <= count; i++) print rows[i]
    print "};"
    printf "const ws_font ws_font_%s = {%d, %d, %d, code_points, rows};\n", name, size[1], size[2], count
}
