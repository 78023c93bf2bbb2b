// The bytes are a mod's zip, or else a picture, such as an SVG. What is read from a zip must be
// written and read back the same.
#include "content/files/zip_file.hpp"
#include "content/mod.hpp"
#include "platform/images/image_file.hpp"
#include "support/files.hpp"

using namespace flakfall;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const TempFolder folder;
    const std::string_view bytes{data, size};
    if (!bytes.starts_with("PK")) {
        try {
            platform::load_frames(bytes, 24, 24, {});
        } catch (const platform::PlatformError&) {
            // Most inputs are rightly refused.
        }
        return 0;
    }
    const Mod mod = read_mod(folder.write("mod.zip", bytes), standard_file_queries);
    std::vector<ZippedFile> files;
    for (const MediaFile& file : mod.files.data) {
        files.push_back({std::to_string(files.size()), *file.unzipped});
    }
    if (!files.empty()) {
        Problems problems;
        const auto again = read_zip(folder.write("again.zip", write_zip(files)), problems);
        expect(again &&
                   std::ranges::equal(*again, files, {}, &ZippedFile::bytes, &ZippedFile::bytes),
               "a written zip reads back differently");
    }
    return 0;
}
