import org.apache.uima.UIMAFramework;
import org.apache.uima.util.XMLInputSource;

/** Starts a CPE with UIMA's own classes alone. The JVM ends when the CPE's threads do. */
class StockCpe {
  public static void main(String[] args) throws Exception {
    UIMAFramework.produceCollectionProcessingEngine(
            UIMAFramework.getXMLParser().parseCpeDescription(new XMLInputSource(args[0])))
        .process();
  }
}
