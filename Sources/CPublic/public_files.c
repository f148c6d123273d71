// Lists every file in Public/. A test fails if this list and the folder differ.
// A macro can't hold #embed, so each file takes one array and one row.
#include "public_files.h"

static const unsigned char logo[] = {
#embed "../../Public/logo.svg"
};
static const unsigned char history_script[] = {
#embed "../../Public/scripts/history.js"
};
static const unsigned char prefilled_units_script[] = {
#embed "../../Public/scripts/prefilled-units.js"
};
static const unsigned char time_zone_script[] = {
#embed "../../Public/scripts/time-zone.js"
};
static const unsigned char theme_style[] = {
#embed "../../Public/styles/1-theme.css"
};
static const unsigned char frame_style[] = {
#embed "../../Public/styles/2-frame.css"
};
static const unsigned char parts_style[] = {
#embed "../../Public/styles/3-parts.css"
};
static const unsigned char forms_style[] = {
#embed "../../Public/styles/4-forms.css"
};
static const unsigned char workouts_style[] = {
#embed "../../Public/styles/5-workouts.css"
};
static const unsigned char print_style[] = {
#embed "../../Public/styles/6-print.css"
};

#define FILE_AT(path, bytes) {path, bytes, sizeof bytes}

static const public_file files[] = {
    FILE_AT("logo.svg", logo),
    FILE_AT("scripts/history.js", history_script),
    FILE_AT("scripts/prefilled-units.js", prefilled_units_script),
    FILE_AT("scripts/time-zone.js", time_zone_script),
    FILE_AT("styles/1-theme.css", theme_style),
    FILE_AT("styles/2-frame.css", frame_style),
    FILE_AT("styles/3-parts.css", parts_style),
    FILE_AT("styles/4-forms.css", forms_style),
    FILE_AT("styles/5-workouts.css", workouts_style),
    FILE_AT("styles/6-print.css", print_style),
};

size_t public_file_count(void) { return sizeof files / sizeof files[0]; }

public_file public_file_at(size_t index) { return files[index]; }
